import type { Ability } from "./abilities.ts";
import type { Talent } from "./boons.ts";
import type { Bulk } from "./items.ts";
import type { Save } from "./saves.ts";
import type { ThiefSkill } from "./thief-skills.ts";

export const CLASS_GROUPS = ["warrior", "wizard", "priest", "rogue"] as const;
export type ClassGroup = (typeof CLASS_GROUPS)[number];

export const PROFICIENCY_GROUPS = ["general", ...CLASS_GROUPS] as const;
export type ProficiencyGroup = (typeof PROFICIENCY_GROUPS)[number];

export const ALIGNMENTS = ["LG", "NG", "CG", "LN", "N", "CN", "LE", "NE", "CE"] as const;
export const THREE_ALIGNMENTS = ["L", "N", "C"] as const;
export const EVERY_ALIGNMENT = [...ALIGNMENTS, "L", "C"] as const;
export type Alignment = (typeof EVERY_ALIGNMENT)[number];

export const HIGHEST_LEVEL = 30;

/** A line for the sheet, gained at a level. What it does in figures is in the other fields. */
export interface Feature {
  level: number;
  name: string;
  text: string;
}

export interface ClassSpellcasting {
  /** Blank for a class without spells. */
  list: "" | "wizard" | "priest";
  /** The ability that gives bonus slots. */
  bonusFrom: Ability | "";
  /** Casts as so many levels lower, and never above `topLevel`. */
  lag: number;
  topLevel: number;
  /** §13.2. */
  fillsHigherSlots: boolean;
  minorMagic: boolean;
  startingSpells: number;
  /** A specialist's school, which gives one more slot of each level. */
  school: string;
  opposed: string[];
  majorSpheres: string[];
  minorSpheres: string[];
}

export interface ClassData {
  /** The word by which races allow the class. A copy that keeps it is open to the same races. */
  key: string;
  description: string;
  group: ClassGroup;
  /** Its owner's level; 0 for a class not yet begun. */
  level: number;
  /** Given up by a dual-class character. */
  former: boolean;

  minimums: Record<Ability, number>;
  primeRequisites: Ability[];
  /** Empty for any. */
  alignments: Alignment[];

  /** From level 1: the experience needed, and spell slots such as `4/2/1`. */
  levels: { xp: number; spells: string }[];
  /** A die for each level up to `count`, and `after` hit points for each one beyond. */
  hitDice: { faces: number; count: number; after: number };
  /** Has exceptional Strength, and the warrior's hit points for Constitution. */
  mighty: boolean;
  attack: {
    gain: number;
    every: number;
    notProficient: number;
    /** The levels that each bring half an attack a round, such as `7/13`. */
    faster: string;
    /** The levels that each add one to the backstab multiplier. */
    backstab: string;
    specializes: boolean;
    /** No penalty for two weapons while in light armor. */
    twoWeapons: boolean;
    /** The level from which it has +4 to hit the kind that its player names in `swornEnemy`; 0 for never. */
    swornFrom: number;
    swornEnemy: string;
  };
  /** Each row holds from its level on. */
  saves: ({ level: number } & Record<Save, number>)[];
  saveBonus: number;
  /** The level at which it turns undead as a priest of level 1; 0 for never. */
  turnsFrom: number;

  proficiencies: {
    weapon: number;
    weaponEvery: number;
    nonweapon: number;
    nonweaponEvery: number;
    groups: ProficiencyGroup[];
  };
  arms: {
    /** Empty for any. */
    weapons: string[];
    /** The limit on weapons holds whatever the character's other classes allow. */
    strict: boolean;
    /** Empty for any. */
    armor: Bulk[];
    shields: boolean;
    metal: boolean;
  };
  /** Base chances by level, such as `10/15/20`. The last holds from there on. */
  skills: { skill: ThiefSkill; chances: string }[];
  /** A class with points is a rogue: its skills follow the armor table and stop at 95%. */
  skillPoints: { first: number; perLevel: number; mostAtFirst: number; mostPerLevel: number };
  casting: ClassSpellcasting;

  /** The 2d6 table. Each row holds up to its own total. */
  talents: (Talent & { upTo: number })[];
  /** The levels that each bring a roll on it, such as `1/3/5`. */
  talentLevels: string;
  /** A new character of the class serves one of these, of its own alignment. */
  deities: { name: string; alignment: Alignment }[];

  /** Dice for starting money, in tens of gold pieces. */
  gold: string;
  /** Names of the wares that are bought together as the crawling kit, once for each lot. */
  basics: string[];
  /** Names of weapons, armor, gear and spells to start with, the most wanted first. */
  kit: string[];
  features: Feature[];
}
