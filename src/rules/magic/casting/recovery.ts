import { itemsOf } from "../../model/inventory/equipment.ts";
import type { Sheet } from "../../model/schema/actor.ts";

/** A rest frees the slots that were spent and gives back the spells that failed, whose names it returns. It does no penance. */
export function recoverSpells(sheet: Sheet): string[] {
  for (const spell of itemsOf(sheet, "spell")) spell.spent &&= 0;
  const lost = itemsOf(sheet, "spell").filter(({ lapse }) => lapse === "lost");
  for (const spell of lost) spell.lapse = "";
  return lost.map(({ name }) => name);
}
