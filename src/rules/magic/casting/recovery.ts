import type { Sheet } from "../../creature/creature.ts";
import { itemsOf } from "../../creature/equipment.ts";

/** A rest gives back the spells that failed, but does no penance. Returns their names. */
export function recoverSpells(sheet: Sheet): string[] {
  const lost = itemsOf(sheet, "spell").filter(({ lapse }) => lapse === "lost");
  for (const spell of lost) spell.lapse = "";
  return lost.map(({ name }) => name);
}
