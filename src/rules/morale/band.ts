import { hasCondition, hasTrait } from "../creature/conditions.ts";
import { hitDiceRank } from "../creature/figures.ts";
import type { Creature, World } from "../play/world.ts";
import { sidesInPlay, type Fight } from "../round/fight.ts";
import { fighters, type Fighter } from "../round/roster.ts";

/** A side, as its morale sees it. */
export interface Band {
  side: string;
  members: Fighter[];
  standing: Fighter[];
  /** These two count the lost whose tokens have been cleared away. */
  size: number;
  losses: number;
  /** A combatant id, or blank. */
  leader: string;
}

function isLost({ sheet }: Creature): boolean {
  return hasTrait(sheet, "helpless") || hasTrait(sheet, "inert") || hasCondition(sheet, "fleeing");
}

const rankOf = ({ creature }: Fighter): number => hitDiceRank(creature.sheet);

/** By Hit Dice or level, and then by hit points. */
export function strongest(members: Fighter[]): Fighter | undefined {
  return members.toSorted((a, b) => rankOf(b) - rankOf(a) || b.creature.sheet.hp.max - a.creature.sheet.hp.max)[0];
}

/** The strongest, except among equals. */
export function champion(members: Fighter[]): Fighter | undefined {
  return new Set(members.map(rankOf)).size > 1 ? strongest(members) : undefined;
}

export function bandsOf(world: World, fight: Fight): Band[] {
  const all = fighters(world);
  const gone = Object.entries(fight.morale.lost).flatMap(([id, side]) => (fight.members[id] ? [] : side));
  return sidesInPlay(fight).map((side) => {
    const members = all.filter(({ member }) => member.side === side);
    const standing = members.filter(({ creature }) => !isLost(creature));
    const size = members.length + gone.filter((each) => each === side).length;
    const leader = fight.morale.leaders[side] ?? champion(members)?.id ?? "";
    return { side, members, standing, size, losses: size - standing.length, leader };
  });
}

/** Keeps what could not be worked out once a token has gone. */
export function recordLosses(world: World): void {
  const { fight } = world;
  if (!fight || fight.phase === "muster") return;
  const { lost, leaders } = fight.morale;
  const all = fighters(world);
  for (const { id, member, creature } of all) {
    if (!isLost(creature)) Reflect.deleteProperty(lost, id);
    else if (lost[id] !== member.side) {
      lost[id] = member.side;
      if (champion(all.filter((each) => each.member.side === member.side))?.id === id) leaders[member.side] ??= id;
    }
  }
}
