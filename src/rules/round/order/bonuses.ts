import type { Part } from "../../core/parts.ts";
import { talentParts } from "../../model/character/talents.ts";
import { markSecrets } from "../../model/inventory/unidentified.ts";
import type { Sheet } from "../../model/schema/actor.ts";
import { modifiersTo } from "../../model/statistics/conditions.ts";

/** What effects and talents add to a roll on which high is good. A stored modifier is for one on which low is. */
export function initiativeBonuses(sheet: Sheet): Part[] {
  const stored = markSecrets(sheet, modifiersTo(sheet, "initiative"));
  return [...stored.map((each) => ({ ...each, value: -each.value })), ...talentParts(sheet, "initiative")];
}
