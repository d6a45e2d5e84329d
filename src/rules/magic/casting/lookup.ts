import type { RuleOptions } from "../../core/options.ts";
import { itemsOf } from "../../model/inventory/equipment.ts";
import type { Sheet } from "../../model/schema/actor.ts";
import type { Spell } from "../../model/schema/items.ts";
import { ROLLED } from "../../resolve/casting/casting-methods.ts";
import { MEMORIZED } from "./memorized.ts";
import type { CastingProcedure } from "./procedure.ts";

const PROCEDURES: Record<RuleOptions["casting"], CastingProcedure> = { memorized: MEMORIZED, rolled: ROLLED };

export function castingOf({ casting }: RuleOptions): CastingProcedure {
  return PROCEDURES[casting];
}

/** In memory, or known and not lost. */
export function readySpells(sheet: Sheet): Spell[] {
  return itemsOf(sheet, "spell").filter((spell) => !castingOf(sheet.options).whyNotReady(sheet, spell));
}
