import type { Check } from "../../commands/requests.ts";
import type { Circumstance } from "../../core/advantage.ts";
import type { RuleOptions } from "../../core/options.ts";
import { part, type Part } from "../../core/parts.ts";
import { refusal, type Refusal } from "../../core/refusal.ts";
import { abilityModifier, modifierPart } from "../../model/character/ability-modifiers.ts";
import { strengthRow } from "../../model/character/ability-tables.ts";
import { thiefSkill } from "../../model/character/thief-skills.ts";
import { itemsOf, sameWord } from "../../model/inventory/equipment.ts";
import { markSecretScores } from "../../model/inventory/unidentified.ts";
import type { Ability } from "../../model/schema/abilities.ts";
import type { Sheet } from "../../model/schema/actor.ts";
import type { Save, Threat } from "../../model/schema/saves.ts";
import type { ThiefSkill } from "../../model/schema/thief-skills.ts";
import { hasTrait } from "../../model/statistics/conditions.ts";
import { armorHindrance } from "../../model/statistics/hindrance.ts";
import { saveBonus, saveNeeded } from "../../model/statistics/saving-throws.ts";
import { DIFFICULTIES } from "./against.ts";

/** A check of an ability, proficiency, skill or feat of strength. */
export type OwnCheck = Exclude<Check, { kind: "save" | "systemShock" | "morale" }>;

export interface Odds {
  sides: 20 | 100;
  /** The sum of a number to roll under, or else what is added to the die. */
  parts: Part[];
  /** What the roll has to reach; null for a roll under. */
  target: Part | null;
  circumstances: Circumstance[];
}

export interface Peril {
  save: Save;
  threat?: Threat;
  foe?: Sheet;
  dc?: number;
}

/** A way of making checks and saving throws. */
export interface Checking {
  /** The DCs that can be chosen for one, by name. */
  difficulties: Record<string, number>;
  /** Or why this creature cannot try. */
  odds(sheet: Sheet, check: OwnCheck): Odds | Refusal;
  saving(sheet: Sheet, peril: Peril): { parts: Part[]; target: Part };
}

const UNTRAINED = -4;

function chance(sheet: Sheet, check: OwnCheck): { sides: 20 | 100; parts: Part[] } | Refusal {
  if (sheet.type !== "character") return refusal("charactersOnly");
  const strength = strengthRow(sheet.abilities);
  const score = (ability: Ability): Part[] =>
    markSecretScores(sheet, [part("score", sheet.abilities[ability])], ability);
  switch (check.kind) {
    case "ability":
      return { sides: 20, parts: score(check.ability) };
    case "proficiency": {
      const known = itemsOf(sheet, "proficiency").find(({ name }) => sameWord(name, check.name));
      const { ability, modifier = 0 } = known ?? check;
      if (!ability) return refusal("noCheck", { name: check.name });
      const training = known ? part("slots", known.extraSlots) : part("untrained", UNTRAINED);
      return { sides: 20, parts: [...score(ability), part("task", modifier), training] };
    }
    case "skill": {
      const parts = thiefSkill(sheet, check.skill)?.parts;
      if (!parts) return refusal("noSkill");
      return { sides: 100, parts };
    }
    case "bendBars":
      return { sides: 100, parts: [part("strength", strength.bendBars)] };
    default:
      return {
        sides: 20,
        parts: [part("strength", check.kind === "openDoors" ? strength.openDoors : strength.openLockedDoors)],
      };
  }
}

/** Checks go under a score or a percentage, and saves over the number in a class's table. */
export const ROLL_UNDER: Checking = {
  difficulties: {},
  odds(sheet, check) {
    const odds = chance(sheet, check);
    return "reason" in odds ? odds : { ...odds, target: null, circumstances: [] };
  },
  saving: (sheet, { save, threat, foe }) => ({
    parts: saveBonus(sheet, save, threat, foe).parts,
    target: part(sheet.type === "monster" ? "monster" : "level", saveNeeded(sheet, save)),
  }),
};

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

const PROCEDURES: Record<RuleOptions["checks"], Checking> = { rollUnder: ROLL_UNDER, difficulty: BY_DIFFICULTY };

export function checkingOf(options: RuleOptions): Checking {
  return PROCEDURES[options.checks];
}
