import { refusal, type Refusal } from "../../core/refusal.ts";
import type { CastingProcedure } from "../../magic/casting/procedure.ts";
import { spellPools } from "../../model/character/spell-slots.ts";
import { itemsOf } from "../../model/inventory/equipment.ts";
import type { Sheet } from "../../model/schema/actor.ts";
import type { Spell } from "../../model/schema/items.ts";
import { keyOf } from "../../model/schema/spellcasting.ts";
import { rollCasting } from "./casting-check.ts";

/** A spellbook can hold spells that its owner is not yet of a level to cast. */
function whyTooHigh(sheet: Sheet, { name, level }: Spell): Refusal | null {
  const tiers = sheet.type === "character" ? spellPools(sheet).flatMap(({ slots }) => slots) : [];
  return tiers.length > 0 && tiers.every((tier) => tier.level < level) ? refusal("levelLocked", { name, level }) : null;
}

/** A second copy on the sheet is the same spell, and is lost with the first. */
function whyLapsed(sheet: Sheet, spell: Spell): Refusal | null {
  const lapsed = itemsOf(sheet, "spell").find((each) => each.lapse && keyOf(each) === keyOf(spell));
  return lapsed ? refusal(`lapse.${lapsed.lapse}`, { name: spell.name }) : null;
}

function lose(spell: Spell): void {
  if (spell.level > 0) spell.lapse ||= "lost";
}

/** Every spell on the sheet is known, and can be cast until a check fails. Minor magic needs no check. */
export const ROLLED: CastingProcedure = {
  memorizes: false,
  whyNotReady: (sheet, spell) => whyLapsed(sheet, spell) ?? whyTooHigh(sheet, spell),
  // Another could be learned in its place at once, or it could be learned afresh.
  whyKept: ({ lapse, name }) => (lapse ? refusal("keptWhileLost", { name }) : null),
  spoil: lose,
  regain(spell) {
    if (spell.lapse === "lost") spell.lapse = "";
  },
  *attempt(world, caster, spell, options) {
    if (spell.level === 0) return "success";
    const { success, natural } = yield* rollCasting(world, caster, spell, "casting", options);
    if (success) return natural === 20 ? "critical" : "success";

    const news = { who: caster.id, data: { name: spell.name }, secret: ["name"], tone: "bad" as const };
    if (natural === 1 && spell.list === "priest") {
      spell.lapse = "penance";
      world.note("owesPenance", { ...news, offers: [{ name: "liftPenance", data: { item: spell.id } }] });
      return "failure";
    }
    lose(spell);
    world.note("fizzles", news);
    return natural === 1 ? "mishap" : "failure";
  },
  needsFocus: ({ activity }) => activity.effect.sustained,
};
