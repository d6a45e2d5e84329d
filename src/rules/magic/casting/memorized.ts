import type { Spell } from "../../creature/items.ts";
import { refusal } from "../../refusal.ts";
import type { CastingProcedure } from "./procedure.ts";

/** Minor magic is never expended (§19.9). */
function expend(spell: Spell): void {
  if (spell.level > 0) spell.memorized = Math.max(spell.memorized - 1, 0);
}

export const MEMORIZED: CastingProcedure = {
  memorizes: true,
  whyNotReady: (_sheet, { memorized, name }) => (memorized > 0 ? null : refusal("notMemorized", { name })),
  spoil: expend,
  // eslint-disable-next-line require-yield -- a memorized spell needs no dice
  *attempt(_world, _caster, spell) {
    expend(spell);
    return "success";
  },
  needsFocus: () => false,
};
