import type { Sheet } from "../../creature/creature.ts";
import { itemsOf } from "../../creature/equipment.ts";
import type { Spell } from "../../creature/items.ts";
import type { RuleOptions } from "../../options.ts";
import { MEMORIZED } from "./memorized.ts";
import type { CastingProcedure } from "./procedure.ts";
import { ROLLED } from "./rolled.ts";

const PROCEDURES: Record<RuleOptions["casting"], CastingProcedure> = { memorized: MEMORIZED, rolled: ROLLED };

export function castingOf({ casting }: RuleOptions): CastingProcedure {
  return PROCEDURES[casting];
}

/** In memory, or known and not lost. */
export function readySpells(sheet: Sheet): Spell[] {
  return itemsOf(sheet, "spell").filter((spell) => !castingOf(sheet.options).whyNotReady(sheet, spell));
}
