import type { Requests } from "../commands/requests.ts";
import type { Procedure } from "../core/roll.ts";
import { keepFocus } from "../resolve/casting/focus.ts";
import { interruptByDamage } from "../resolve/casting/interruption.ts";
import { reopenWounds } from "../resolve/damage/vitality.ts";
import type { World } from "../state/draft.ts";
import { endEffects, expireEffects, removeCondition } from "../state/effects.ts";
import { recoverFromSurprise } from "./surprise.ts";

/** Catches up with the clock and with changes made by hand. The sweep after every command does the rest. */
export function* review(world: World, { who = [], hurt = false }: Requests["review"]): Procedure {
  world.unpromptedFrom = 0;
  for (const creature of who.flatMap((id) => world.find(id) ?? [])) {
    expireEffects(world, creature);
    if (!world.member(creature.id)) {
      recoverFromSurprise(world, creature);
      removeCondition(world, creature, "fleeing");
    }
    if (!hurt) continue;
    reopenWounds(creature.sheet);
    interruptByDamage(world, creature);
    endEffects(world, creature, ({ system }) => system.endsOnDamage);
    yield* keepFocus(world, creature);
  }
}
