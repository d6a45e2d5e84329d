import { refuse } from "../core/refusal.ts";
import type { Creature, Draft } from "./draft.ts";
import type { CombatantState, Fight, Side } from "./fight.ts";

export interface CreatureInFight {
  id: string;
  combatant: CombatantState;
  creature: Creature;
}

export function fightOf(draft: Draft): Fight {
  return draft.fight ?? refuse("noFight");
}

export function begunFight(draft: Draft): Fight {
  const fight = fightOf(draft);
  return fight.phase === "muster" ? refuse("notStarted") : fight;
}

export function sideOf(fight: Fight, id: string): Side {
  return (Object.hasOwn(fight.sides, id) ? fight.sides[id] : undefined) ?? refuse("noSide", { side: id });
}

export function creaturesInFight(draft: Draft): CreatureInFight[] {
  return Object.entries(draft.fight?.members ?? {}).flatMap(([id, combatant]) => {
    const creature = draft.find(combatant.creature);
    return creature ? [{ id, combatant, creature }] : [];
  });
}

/** One of the players' creatures, or a character of the party that no player has been given yet. */
export function isAdventurer({ combatant, creature }: CreatureInFight): boolean {
  return creature.friendly || (creature.actorData.type === "character" && combatant.side === "party");
}

/** Whether nobody on the side can be seen, so that its very existence is a secret. */
export function isHiddenSide(draft: Draft, fight: Fight, side: string): boolean {
  return Object.values(fight.members).every(
    (combatant) => combatant.side !== side || draft.find(combatant.creature)?.hidden !== false,
  );
}
