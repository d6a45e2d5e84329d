import type { Circumstance } from "../../core/advantage.ts";
import { wornArmor } from "../inventory/equipment.ts";
import type { Sheet } from "../schema/actor.ts";
import type { Bulk } from "../schema/items.ts";

/** Mithral hinders no more than no armor at all. */
function hinderingBulk(sheet: Sheet): Bulk {
  const armor = wornArmor(sheet);
  return armor && !(armor.metal && armor.mithral) ? armor.bulk : "none";
}

/** What mail or plate does to a check to sneak or to swim. */
export function armorHindrance(sheet: Sheet): Circumstance[] {
  return ["chain", "heavy"].includes(hinderingBulk(sheet)) ? [{ edge: "disadvantage", cause: "armor" }] : [];
}

export function sinksInArmor(sheet: Sheet): boolean {
  return hinderingBulk(sheet) === "heavy";
}
