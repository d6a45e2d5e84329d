import type { CreatureInFight } from "../../state/combatants.ts";
import type { Creature, Draft } from "../../state/draft.ts";
import type { CombatantState } from "../../state/fight.ts";
import { runningSpells } from "../casting/running.ts";
import type { Casting } from "./targets.ts";

/** Remembers who bears a sustained effect, since nothing else would lead `applyConsequences` to a bystander. */
function trackBearers(combatant: CombatantState, bearers: Creature[]): void {
  combatant.sustains = [...new Set([...(combatant.sustains ?? []), ...bearers.map(({ id }) => id)])];
}

export function trackSustained(draft: Draft, { caster, source, targets }: Casting): void {
  const combatant = draft.combatant(caster.id);
  if (!combatant || !source.activity.effect.sustained) return;
  combatant.turn.newlySustained = source.name;
  trackBearers(combatant, targets);
}

/** Finds the bearers of what it was sustaining before it came into the fight. */
export function trackRunning(draft: Draft, { combatant, creature }: CreatureInFight): void {
  if (combatant.sustains) return;
  for (const { bearers } of runningSpells(draft, creature, ({ activity }) => activity.effect.sustained))
    trackBearers(combatant, bearers);
}
