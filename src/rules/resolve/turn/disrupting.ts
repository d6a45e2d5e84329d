import { refusal, type Refusal } from "../../core/refusal.ts";
import { FEET_PER_SQUARE } from "../../core/space.ts";
import { meleeWeapons } from "../../model/inventory/equipment.ts";
import type { Draft } from "../../state/draft.ts";
import { areEnemies, isCasting, type CombatantState } from "../../state/fight.ts";
import { canReach } from "./reach.ts";

/** One inch, which can be closed without a charge. */
const STRIKING_FEET = 10;

/** Whether a foe that has begun a spell is near enough to be struck before it is finished. */
export function hasCasterAtHand(draft: Draft, combatant: CombatantState): boolean {
  const { fight } = draft;
  if (!fight) return false;
  const striker = draft.creature(combatant.creature);
  const reach = STRIKING_FEET + (meleeWeapons(striker.actorData)[0]?.reach ?? FEET_PER_SQUARE);
  return Object.values(fight.members).some((other) => {
    const caster = isCasting(other) && areEnemies(fight, combatant, other) ? draft.find(other.creature) : null;
    return caster !== null && !caster.hidden && canReach(draft, striker, caster, reach);
  });
}

/** Going ahead of the dice buys attacks on a caster, and at nobody else. */
export function whyNotACaster({ turn }: CombatantState, target: CombatantState | null): Refusal | null {
  const early = turn.intent === "disrupt" && turn.initiative?.stage === "disrupt";
  return early && !target?.turn.declaration ? refusal("notACaster") : null;
}
