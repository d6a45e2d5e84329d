import { refusal, type Refusal } from "../../core/refusal.ts";
import { FEET_PER_SQUARE } from "../../core/space.ts";
import { meleeWeapons } from "../../model/inventory/equipment.ts";
import type { World } from "../../state/draft.ts";
import { areEnemies, isCasting, type Member } from "../../state/fight.ts";
import { canReach } from "./reach.ts";

/** One inch, which can be closed without a charge. */
const STRIKING_FEET = 10;

/** Whether a foe that has begun a spell is near enough to be struck before it is finished. */
export function hasCasterAtHand(world: World, member: Member): boolean {
  const { fight } = world;
  if (!fight) return false;
  const striker = world.creature(member.creature);
  const reach = STRIKING_FEET + (meleeWeapons(striker.sheet)[0]?.reach ?? FEET_PER_SQUARE);
  return Object.values(fight.members).some((other) => {
    const caster = isCasting(other) && areEnemies(fight, member, other) ? world.find(other.creature) : null;
    return caster !== null && !caster.hidden && canReach(world, striker, caster, reach);
  });
}

/** Going ahead of the dice buys blows at a caster, and at nobody else. */
export function whyNotACaster({ turn }: Member, target: Member | null): Refusal | null {
  const early = turn.intent === "disrupt" && turn.initiative?.stage === "disrupt";
  return early && !target?.turn.declaration ? refusal("notACaster") : null;
}
