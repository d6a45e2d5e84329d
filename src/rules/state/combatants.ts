import { refuse } from "../core/refusal.ts";
import type { Creature, World } from "./draft.ts";
import type { Fight, Member, Side } from "./fight.ts";

export interface Fighter {
  id: string;
  member: Member;
  creature: Creature;
}

export function fightOf(world: World): Fight {
  return world.fight ?? refuse("noFight");
}

export function begunFight(world: World): Fight {
  const fight = fightOf(world);
  return fight.phase === "muster" ? refuse("notStarted") : fight;
}

export function sideOf(fight: Fight, id: string): Side {
  return (Object.hasOwn(fight.sides, id) ? fight.sides[id] : undefined) ?? refuse("noSide", { side: id });
}

export function fighters(world: World): Fighter[] {
  return Object.entries(world.fight?.members ?? {}).flatMap(([id, member]) => {
    const creature = world.find(member.creature);
    return creature ? [{ id, member, creature }] : [];
  });
}

/** One of the players' creatures, or a character of the party that no player has been given yet. */
export function isAdventurer({ member, creature }: Fighter): boolean {
  return creature.friendly || (creature.sheet.type === "character" && member.side === "party");
}

/** Whether nobody on the side can be seen, so that its very existence is a secret. */
export function isHiddenSide(world: World, fight: Fight, side: string): boolean {
  return Object.values(fight.members).every(
    (member) => member.side !== side || world.find(member.creature)?.hidden !== false,
  );
}
