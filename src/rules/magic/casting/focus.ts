import { hasTrait } from "../../creature/conditions.ts";
import type { Sheet } from "../../creature/creature.ts";
import { itemsOf } from "../../creature/equipment.ts";
import type { Procedure } from "../../dice/roll.ts";
import type { Creature, World } from "../../play/world.ts";
import { endRunning, runningSpells } from "../running.ts";
import { rollCasting } from "./check.ts";
import { castingOf } from "./lookup.ts";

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
