import { rollKept } from "../core/advantage.ts";
import { refuse } from "../core/refusal.ts";
import type { Procedure } from "../core/roll.ts";
import { hasTrait } from "../model/statistics/conditions.ts";
import type { World } from "../state/draft.ts";
import { anyDieRolled, sidesInPlay, type Fight } from "../state/fight.ts";
import { isUndecided } from "./declare.ts";
import { intentsAsked } from "./intents.ts";
import { orderingOf } from "./order/lookup.ts";
import type { Rolling } from "./rollers/procedure.ts";
import { fighters, isHiddenSide, sideOf, type Fighter } from "./roster.ts";

/** The sides that roll this round. A lone side in a surprise round needs no die. */
export function rollingSides(fight: Fight): string[] {
  if (orderingOf(fight.rules).rollers !== "sides") return [];
  const sides = sidesInPlay(fight).filter((id) => fight.sides[id]?.surprise !== "caught");
  // Once a lone side has begun to act, a latecomer simply acts beside it.
  const unordered = fight.phase === "surprise" && (sides.length < 2 || (fight.group !== null && fight.count === null));
  return unordered ? [] : sides;
}

export function unrolledSides(fight: Fight): string[] {
  return rollingSides(fight).filter((id) => fight.sides[id]?.die === null);
}

function* setDie(world: World, fight: Fight, id: string, face?: number): Procedure {
  const side = sideOf(fight, id);
  const die =
    face === undefined
      ? yield* rollKept(orderingOf(fight.rules).faces, "low", [])
      : { faces: [], kept: face, edge: null, circumstances: [] };
  side.die = die.kept;
  world.lines.push({
    kind: "side",
    side: id,
    name: side.name,
    die,
    modifiers: [],
    hidden: isHiddenSide(world, fight, id),
  });
}

/** Whether the table is still waiting to hear from this combatant. */
export function hasYetToDeclare({ options }: World, { member, creature }: Fighter): boolean {
  if (intentsAsked(options).length === 0) return isUndecided(creature, member);
  return !member.turn.intent && !member.turn.declaration && !hasTrait(creature.sheet, "noActions");
}

/** A player rolls for a side of their own, once all on it have spoken. */
function sidesForPlayer(world: World, fight: Fight, sides: string[]): string[] {
  const { sender } = world.table;
  const all = fighters(world);
  const own = sides.filter((side) => all.some(({ member }) => member.side === side && sender.owns(member.creature)));
  if (own.length === 0) refuse("notYourSide");
  const waiting = (fighter: Fighter): boolean =>
    own.includes(fighter.member.side) && !fighter.creature.hidden && hasYetToDeclare(world, fighter);
  // Once any die has fallen they can no longer declare, so there is nothing to wait for.
  if (fight.phase === "declare" && !anyDieRolled(fight) && all.some(waiting))
    refuse(intentsAsked(world.options).length > 0 ? "alliesUndecided" : "castersUndecided");
  return own;
}

export const BY_SIDE: Rolling = {
  awaits: (fight) => unrolledSides(fight).length > 0,

  *roll(world, fight, { who, sides: named, faces, face }) {
    const typed = Object.entries(faces ?? {});
    for (const id of [...(named ?? []), ...typed.map(([side]) => side)]) sideOf(fight, id);
    if (face !== undefined) refuse("sidesRoll");
    const sides = named ?? who?.flatMap((id) => world.member(id)?.side ?? []);

    // Physical rolls stand alone, unless sides to roll are named with them.
    let rolling = unrolledSides(fight).filter(
      (id) => (sides ? sides.includes(id) : !faces) && faces?.[id] === undefined,
    );
    const standing = typed.filter(([id]) => rollingSides(fight).includes(id));
    if (rolling.length + standing.length === 0) refuse("alreadyRolled");
    if (!world.table.sender.isGM) rolling = sidesForPlayer(world, fight, rolling);

    for (const [id, each] of standing) yield* setDie(world, fight, id, each);
    for (const id of rolling) yield* setDie(world, fight, id);
    if (fight.group) orderingOf(fight.rules).settle?.(fight);
  },

  *catchUp(world, fight) {
    for (const id of unrolledSides(fight)) yield* setDie(world, fight, id);
  },
};
