import { equal } from "../../core/changes.ts";
import { refusal } from "../../core/refusal.ts";
import type { Sheet } from "../../model/schema/actor.ts";
import type { Spell } from "../../model/schema/items.ts";
import { listInMemory } from "../../model/schema/spellcasting.ts";
import type { CastingProcedure } from "./procedure.ts";

/** Minor magic is never expended (§19.9). */
function expend(spell: Spell, sheet: Sheet): void {
  if (spell.level === 0) return;
  // Spells that were typed onto the sheet, and never studied, are the list that a rest repeats.
  if (sheet.type === "character" && equal(sheet.lastMemorized, [])) sheet.lastMemorized = listInMemory(sheet);
  if (spell.memorized < 1) return;
  spell.memorized -= 1;
  if (sheet.type === "character") spell.spent = (spell.spent ?? 0) + 1;
}

export const MEMORIZED: CastingProcedure = {
  memorizes: true,
  whyNotReady: (_sheet, { memorized, name }) => (memorized > 0 ? null : refusal("notMemorized", { name })),
  // Its slot could be filled again at once.
  whyKept: ({ spent, name }) => (spent ? refusal("keptWhileSpent", { name }) : null),
  spoil: expend,
  regain(spell) {
    if (spell.level > 0) spell.memorized += 1;
    if (spell.spent) spell.spent -= 1;
  },
  // eslint-disable-next-line require-yield -- a memorized spell needs no dice
  *attempt(_world, caster, spell) {
    expend(spell, caster.sheet);
    return "success";
  },
  needsFocus: () => false,
};
