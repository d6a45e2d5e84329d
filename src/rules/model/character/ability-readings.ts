import type { AbilityReading, Exertion } from "../../character/abilities/procedure.ts";
import { strengthRow } from "../../character/strength.ts";
import { part, type Part } from "../../core/parts.ts";
import type { Character } from "../schema/actor.ts";
import * as tables from "./ability-tables.ts";

const BEST_ORDINARY_BONUS = 2;

/** A bow or sling passes on only a weak arm's penalty. */
function strengthPart({ abilities }: Character, { muscle }: Exertion, column: "hit" | "damage"): Part {
  const value = strengthRow(abilities)[column];
  return part("strength", { full: value, weak: Math.min(value, 0), none: 0 }[muscle]);
}

/** The second edition's table for each ability. */
export const BY_TABLES: AbilityReading = {
  attack: (character, exertion) => [
    part("dexterity", exertion.missile ? tables.dexterityReaction(character.abilities.dex) : 0),
    strengthPart(character, exertion, "hit"),
  ],
  damage: (character, exertion) => [strengthPart(character, exertion, "damage")],
  defense: ({ abilities }) => tables.dexterityDefense(abilities.dex),
  quickness: ({ abilities }) => tables.dexterityReaction(abilities.dex),
  againstPoison: ({ abilities }) => tables.constitutionPoisonSave(abilities.con),
  willpower: ({ abilities }) => tables.wisdomMagicDefense(abilities.wis),
  charm: ({ abilities }) => tables.charismaReaction(abilities.cha),
  hitDie: (constitution, mighty) => ({
    bonus: Math.min(tables.constitutionHitPoints(constitution), mighty ? Infinity : BEST_ORDINARY_BONUS),
    least: tables.leastHitDie(constitution),
  }),
  learning: ({ abilities: { int } }) => ({
    chance: tables.chanceToLearn(int),
    maxSpellLevel: tables.highestSpellLevel(int),
    maxPerLevel: tables.mostSpellsPerLevel(int),
  }),
  highestPriestSpell: ({ abilities: { wis } }) => (wis >= 18 ? Infinity : wis === 17 ? 6 : 5),
  primeScore: 16,
  modifier: () => null,
};
