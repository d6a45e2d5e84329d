import { hasTrait } from "../../creature/conditions.ts";
import type { Sheet } from "../../creature/creature.ts";
import type { Effect } from "../../creature/effect.ts";
import { itemsOf } from "../../creature/equipment.ts";
import type { Spell } from "../../creature/items.ts";
import type { Procedure } from "../../dice/roll.ts";
import type { Creature, World } from "../../play/world.ts";
import { endEffects } from "../../round/effects.ts";
import { endZone } from "../lingering.ts";
import { rollCasting } from "./check.ts";
import { castingOf } from "./lookup.ts";

function focusSpells(sheet: Sheet): Spell[] {
  return itemsOf(sheet, "spell").filter((spell) => castingOf(sheet.options).needsFocus(spell));
}

/** Whether the caster's effect or area of this name is kept up by checks, and so costs no action. */
export function isFocus(caster: Sheet, name: string): boolean {
  return focusSpells(caster).some((spell) => spell.name === name);
}

function isLeftBy(caster: Creature, spell: Spell, { name, system }: Effect): boolean {
  return name === spell.name && system.sustained && system.source === caster.id;
}

interface Focus {
  spell: Spell;
  bearers: Creature[];
  zones: string[];
}

/** Nothing is stored about focus: it is whichever such spell still has an effect or an area. */
function focusOf(world: World, caster: Creature): Focus[] {
  return focusSpells(caster.sheet).flatMap((spell) => {
    const near = caster.place ? world.table.tokensOn(caster.place.scene) : [];
    const bearers = [...new Set([caster.id, ...(world.member(caster.id)?.sustains ?? []), ...near])]
      .flatMap((id) => world.find(id) ?? [])
      .filter(({ sheet }) => Object.values(sheet.effects).some((effect) => isLeftBy(caster, spell, effect)));
    const zones = Object.entries(world.zones).flatMap(([id, zone]) =>
      zone.caster === caster.id && zone.source.name === spell.name ? id : [],
    );
    return bearers.length + zones.length > 0 ? { spell, bearers, zones } : [];
  });
}

function end(world: World, caster: Creature, { spell, bearers, zones }: Focus): void {
  world.note("focusEnds", { who: caster.id, data: { name: spell.name }, secret: ["name"] });
  for (const bearer of bearers) endEffects(world, bearer, (effect) => isLeftBy(caster, spell, effect));
  for (const id of zones) endZone(world, id);
}

/** A caster holds one spell at a time. */
export function dropFocus(world: World, caster: Creature): void {
  for (const focus of focusOf(world, caster)) end(world, caster, focus);
}

/** The check at the start of a turn and on taking damage. Failing it ends the spell, which is not lost. */
export function* keepFocus(world: World, caster: Creature): Procedure {
  // One who cannot act keeps nothing up, which the sweep sees to.
  if (hasTrait(caster.sheet, "noActions")) return;
  for (const focus of focusOf(world, caster)) {
    if (!(yield* rollCasting(world, caster, focus.spell, "focus")).success) end(world, caster, focus);
  }
}
