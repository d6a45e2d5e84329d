import { markSecretScores } from "../character/secret-scores.ts";
import { strengthRow } from "../character/strength.ts";
import { part, type Part } from "../core/parts.ts";
import { refusal, type Refusal } from "../core/refusal.ts";
import { thiefSkill } from "../model/character/thief-skills.ts";
import { itemsOf, sameWord } from "../model/inventory/equipment.ts";
import type { Ability } from "../model/schema/abilities.ts";
import type { Sheet } from "../model/schema/actor.ts";
import { saveBonus, saveNeeded } from "../model/statistics/saving-throws.ts";
import type { Checking, OwnCheck } from "./procedure.ts";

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
