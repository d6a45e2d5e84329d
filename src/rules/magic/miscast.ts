import { rollDice, type Procedure } from "../core/roll.ts";
import type { Spell } from "../model/schema/items.ts";
import { hasTrait } from "../model/statistics/conditions.ts";
import type { Creature, World } from "../state/draft.ts";
import { asMet } from "../state/ties.ts";

const PERCENT = 20;

/** With numeric conditions, a deafened caster can get the words wrong, and the spell is then spent for nothing. */
export function* miscasts(world: World, caster: Creature, { components }: Spell): Procedure<boolean> {
  if (world.options.conditions !== "numeric" || !components.verbal) return false;
  if (!hasTrait(asMet(world, caster), "noHearing")) return false;
  const [roll = 0] = yield* rollDice(1, 100);
  world.note(roll <= PERCENT ? "miscast" : "castDeaf", { who: caster.id, data: { roll } });
  return roll <= PERCENT;
}
