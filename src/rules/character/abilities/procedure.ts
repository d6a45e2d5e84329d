import type { Part } from "../../core/parts.ts";
import type { Character } from "../../model/schema/actor.ts";

/** What an attack asks of the body. */
export interface Exertion {
  missile: boolean;
  /** `full` in melee and for a throw, `weak` for a bow or sling, `none` for a crossbow or a spell. */
  muscle: "full" | "weak" | "none";
  finesse?: boolean;
}

export interface Learning {
  /** Percent. */
  chance: number;
  maxSpellLevel: number;
  /** Null where there is no limit. */
  maxPerLevel: number | null;
}

/** What the six scores are worth. */
export interface AbilityReading {
  attack(character: Character, exertion: Exertion): Part[];
  damage(character: Character, exertion: Exertion): Part[];
  /** Dexterity's part in Armor Class and in dodging. */
  defense(character: Character): number;
  /** Dexterity's part in surprise and in fighting with two weapons. */
  quickness(character: Character): number;
  /** Constitution's part in a save against poison, and Wisdom's in one against mental attack. */
  againstPoison(character: Character): number;
  willpower(character: Character): number;
  /** Charisma's part in the reactions of those who are met, in their favor. */
  charm(character: Character): number;
  /** What Constitution adds to a Hit Die, and the least that the die counts as. */
  hitDie(constitution: number, mighty: boolean): { bonus: number; least: number };
  learning(character: Character): Learning;
  highestPriestSpell(character: Character): number;
  /** The score in every prime requisite that earns more experience. */
  primeScore: number;
  /** The one figure that stands for a score, where there is one. */
  modifier(score: number): number | null;
}
