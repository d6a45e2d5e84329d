import type { Procedure } from "../../core/roll.ts";
import { itemsOf } from "../../model/inventory/equipment.ts";
import type { Sheet } from "../../model/schema/actor.ts";
import { hasTrait } from "../../model/statistics/conditions.ts";
import type { Creature, World } from "../../state/draft.ts";
import { rollCasting } from "./casting-check.ts";
import { castingOf } from "./casting-methods.ts";
import { endRunning, runningSpells } from "./running.ts";

/** Whether the caster's effect or area of this name is kept up by checks, and so costs no action. */
export function isFocus(caster: Sheet, name: string): boolean {
  return itemsOf(caster, "spell").some((spell) => spell.name === name && castingOf(caster.options).needsFocus(spell));
}

/** The check at the start of a turn and on taking damage. Failing it ends the spell, which is not lost. */
export function* keepFocus(world: World, caster: Creature): Procedure {
  // One who cannot act keeps nothing up, which the sweep sees to.
  if (hasTrait(caster.sheet, "noActions")) return;
  for (const focus of runningSpells(world, caster, (spell) => castingOf(world.options).needsFocus(spell))) {
    if (!(yield* rollCasting(world, caster, focus.spell, "focus")).success) endRunning(world, caster, focus);
  }
}
