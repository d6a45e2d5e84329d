import type { Checking, Odds, OwnCheck } from "../../checks/procedure.ts";
import type { Circumstance } from "../../core/advantage.ts";
import { part, type Part } from "../../core/parts.ts";
import { refusal, type Refusal } from "../../core/refusal.ts";
import { abilityModifier, modifierPart } from "../../model/character/ability-modifiers.ts";
import { thiefSkill, type ThiefSkill } from "../../model/character/thief-skills.ts";
import { itemsOf, sameWord } from "../../model/inventory/equipment.ts";
import type { Ability } from "../../model/schema/abilities.ts";
import type { Sheet } from "../../model/schema/actor.ts";
import type { Save } from "../../model/schema/saves.ts";
import { hasTrait } from "../../model/statistics/conditions.ts";
import { armorHindrance } from "../../model/statistics/hindrance.ts";
import { saveBonus, type Threat } from "../../model/statistics/saving-throws.ts";
import { DIFFICULTIES } from "./against.ts";

const PERCENT_A_POINT = 5;
const TRAINED: Circumstance = { edge: "advantage", cause: "trained" };

const SAVED_BY: Record<Save | Threat, Ability> = {
  death: "con",
  wand: "dex",
  petrification: "con",
  breath: "dex",
  spell: "wis",
  mental: "wis",
  dodged: "dex",
  poison: "con",
};

const USUAL_DC: Partial<Record<OwnCheck["kind"], number>> = {
  openLockedDoors: DIFFICULTIES.hard,
  bendBars: DIFFICULTIES.extreme,
};

type Effort = Pick<Odds, "parts" | "circumstances">;

function abilityFor(sheet: Sheet, skill: ThiefSkill): Ability {
  if (skill === "climbWalls") return abilityModifier(sheet, "str") > abilityModifier(sheet, "dex") ? "str" : "dex";
  return skill === "detectNoise" ? "wis" : skill === "findTraps" || skill === "readLanguages" ? "int" : "dex";
}

/** Anyone may try a thief's skill, and a class that has it does so with advantage. */
function skillEffort(sheet: Sheet, skill: ThiefSkill): Effort {
  const parts = [modifierPart(sheet, abilityFor(sheet, skill))];
  const circumstances = skill === "moveSilently" || skill === "hideInShadows" ? armorHindrance(sheet) : [];
  if (sheet.type === "character") {
    parts.push(part("adjustment", Math.trunc(sheet.skillAdjustments[skill] / PERCENT_A_POINT)));
    if (thiefSkill(sheet, skill)) circumstances.push(TRAINED);
  }
  return { parts, circumstances };
}

function effort(sheet: Sheet, check: OwnCheck): Effort | Refusal {
  if (check.kind === "skill") return skillEffort(sheet, check.skill);
  if (check.kind !== "proficiency")
    return { parts: [modifierPart(sheet, check.kind === "ability" ? check.ability : "str")], circumstances: [] };
  const known = itemsOf(sheet, "proficiency").find(({ name }) => sameWord(name, check.name));
  const { ability, modifier = 0 } = known ?? check;
  if (!ability) return refusal("noCheck", { name: check.name });
  const parts = [modifierPart(sheet, ability), part("task", modifier), part("slots", known?.extraSlots ?? 0)];
  return { parts, circumstances: known ? [TRAINED] : [] };
}

/** Losing Dexterity takes away a bonus and leaves a penalty, as it does for Armor Class. */
function savingPart(sheet: Sheet, ability: Ability): Part {
  const own = modifierPart(sheet, ability);
  return ability === "dex" && hasTrait(sheet, "noDexterity") ? { ...own, value: Math.min(own.value, 0) } : own;
}

/** Everything is a d20 and an ability's modifier, to meet or beat a DC. */
export const BY_DIFFICULTY: Checking = {
  difficulties: DIFFICULTIES,
  odds(sheet, check) {
    const made = effort(sheet, check);
    const target = part("difficulty", check.dc ?? USUAL_DC[check.kind] ?? DIFFICULTIES.normal);
    return "reason" in made ? made : { ...made, sides: 20, target };
  },
  saving: (sheet, { save, threat, foe, dc = DIFFICULTIES.normal }) => ({
    parts: [savingPart(sheet, SAVED_BY[threat ?? save]), ...saveBonus(sheet, save, undefined, foe).parts],
    target: part("difficulty", dc),
  }),
};
