import { abilityModifier, modifierPart, scoreModifier } from "../../model/character/ability-modifiers.ts";
import { wornArmor } from "../../model/inventory/equipment.ts";
import type { AbilityReading } from "./procedure.ts";

/** One modifier for each ability, whatever it is used for. None adds to damage. */
export const BY_MODIFIERS: AbilityReading = {
  attack(character, { missile, finesse }) {
    const [strength, dexterity] = [modifierPart(character, "str"), modifierPart(character, "dex")];
    if (finesse) return [dexterity.value >= strength.value ? dexterity : strength];
    return [missile ? dexterity : strength];
  },
  damage: () => [],
  defense: (character) => (wornArmor(character)?.bulk === "heavy" ? 0 : abilityModifier(character, "dex")),
  quickness: (character) => abilityModifier(character, "dex"),
  againstPoison: (character) => abilityModifier(character, "con"),
  willpower: (character) => abilityModifier(character, "wis"),
  charm: (character) => abilityModifier(character, "cha"),
  hitDie: (constitution) => ({ bonus: scoreModifier(constitution), least: 1 }),
  // The odds of a normal check, and no score bars a spell.
  learning: (character) => ({
    chance: 45 + 5 * abilityModifier(character, "int"),
    maxSpellLevel: 9,
    maxPerLevel: null,
  }),
  highestPriestSpell: () => Infinity,
  primeScore: Infinity,
  modifier: scoreModifier,
};
