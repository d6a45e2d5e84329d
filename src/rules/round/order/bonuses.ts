import { talentParts } from "../../character/talents.ts";
import { markSecrets } from "../../character/unidentified.ts";
import { modifiersTo } from "../../creature/conditions.ts";
import type { Sheet } from "../../creature/creature.ts";
import type { Part } from "../../parts.ts";

/** What effects and talents add to a roll on which high is good. A stored modifier is for one on which low is. */
export function initiativeBonuses(sheet: Sheet): Part[] {
  const stored = markSecrets(sheet, modifiersTo(sheet, "initiative"));
  return [...stored.map((each) => ({ ...each, value: -each.value })), ...talentParts(sheet, "initiative")];
}
