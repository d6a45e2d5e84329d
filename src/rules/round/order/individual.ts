import { part, total } from "../../core/parts.ts";
import type { Fight, Member } from "../../state/fight.ts";
import type { Ordering } from "./procedure.ts";

/** Round the table: each side sits together, in the order in which its members joined. */
function seated({ members, sides }: Fight): Member[] {
  const seat = ({ side }: Member): number => sides[side]?.order ?? 0;
  return Object.values(members).sort((a, b) => seat(a) - seat(b));
}

const bonus = ({ roll }: Member): number => total(roll?.parts ?? []).value;
export const scoreOf = (member: Member): number => (member.roll?.die ?? 0) + bonus(member);

/** From the highest roll onward. A tie goes to the better modifier, and then to the earlier seat. */
function fromWinner(table: Member[]): Member[] {
  const [winner] = table.toSorted((a, b) => scoreOf(b) - scoreOf(a) || bonus(b) - bonus(a));
  const first = winner ? table.indexOf(winner) : 0;
  return [...table.slice(first), ...table.slice(0, first)];
}

/** A d20 each, once in a fight. The highest goes first, and play goes round the table from there. */
export const INDIVIDUAL: Ordering = {
  rollers: "combatants",
  faces: 20,
  declares: false,
  weighsSpeed: false,

  initiativeOf: () => ({ effects: [], own: part("weapon", 0), correction: 0 }),

  settle(fight) {
    if (fight.phase === "surprise") return;
    const table = (fight.order ? seated(fight) : fromWinner(seated(fight))).map(({ creature }) => creature);
    // One who leaves keeps its place until the round is over, so that nobody's count shifts under it.
    const kept = fight.order?.filter((creature) => fight.group !== null || table.includes(creature)) ?? [];
    fight.order = [...new Set([...kept, ...table])];
  },

  countOf({ order = [] }, { creature, roll }) {
    const value = order.indexOf(creature) + 1;
    return value > 0 ? { value, die: roll?.die ?? 0, parts: roll?.parts ?? [] } : null;
  },

  moveTo(fight, { creature }, count) {
    fight.order = fight.order?.filter((other) => other !== creature).toSpliced(Math.max(count - 1, 0), 0, creature);
  },
};
