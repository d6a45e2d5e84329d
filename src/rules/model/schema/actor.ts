import type { RuleOptions } from "../../core/options.ts";
import type { Abilities } from "./abilities.ts";
import type { TalentHeld } from "./boons.ts";
import type { Purse } from "./coins.ts";
import type { Condition, Effect, Stat } from "./effect.ts";
import type { DamageType, Item, Material, Size } from "./items.ts";
import type { Paid } from "./rewards.ts";
import type { Spellcasting } from "./spellcasting.ts";
import type { ThiefSkill } from "./thief-skills.ts";

export const OPPORTUNITY_POLICIES = ["ask", "always", "never"] as const;
export const MOVEMENT_MODES = ["walk", "fly", "swim", "climb", "burrow"] as const;
export type MovementMode = (typeof MOVEMENT_MODES)[number];

/** `fresh` wounds start to bleed in the round after they were taken. */
export const WOUNDS = ["none", "fresh", "bleeding", "tended"] as const;

export const UNDEAD_RANKS = [
  "skeleton",
  "zombie",
  "ghoul",
  "shadow",
  "wight",
  "ghast",
  "wraith",
  "mummy",
  "spectre",
  "vampire",
  "ghost",
  "lich",
  "special",
] as const;
export type UndeadRank = (typeof UNDEAD_RANKS)[number];

export interface Defenses {
  resists: DamageType[];
  immune: DamageType[];
  vulnerable: DamageType[];
  conditions: Condition[];
  /** "Silver or +1 to hit": a weapon harms the creature if it has either. `ordinary` names no material. */
  hitOnlyBy: { bonus: number; material: Material };
  /** Percent. */
  magicResistance: number;
  /** Hit points a round. */
  regeneration: number;
}

interface CreatureData {
  hp: { value: number; max: number };
  alignment: string;
  morale: number;
  adjustments: Record<Stat, number>;
  defenses: Defenses;
  /** Whether to take an opportunity attack. */
  opportunity: (typeof OPPORTUNITY_POLICIES)[number];
  /** What it has already yielded as a foe. */
  paid?: Paid;
}

/** Manual adjustments to the figures that only characters have. */
interface Extras {
  /** In melee, a round. */
  halfAttacks: number;
  turning: number;
  weaponSlots: number;
  nonweaponSlots: number;
  /** By spell level, such as `1/0/1`. */
  wizardSlots: string;
  priestSlots: string;
  /** Pounds, added to each limit. */
  carrying: number;
}

/** A character's race and classes are among its items. */
export interface CharacterData extends CreatureData, Spellcasting {
  abilities: Abilities;
  /** In all. A multiclass character's is split evenly whenever it is read. */
  xp: number;
  history: LevelGained[];
  talents: TalentHeld[];
  deity: string;
  weaponSkills: WeaponSkill[];
  skillPoints: Record<ThiefSkill, number>;
  skillAdjustments: Record<ThiefSkill, number>;
  extras: Extras;
  coins: Purse;
  /** Pounds carried besides the listed items. */
  otherLoad: number;
  wounds: (typeof WOUNDS)[number];
  /** Rounds left to live. Null where none is running, and 0 once it has run out. */
  deathTimer: number | null;
}

export interface MonsterData extends CreatureData {
  armorClass: number;
  attackBonus: number;
  /** Added to the damage of weapons, not of natural attacks. */
  damageBonus: number;
  /** Melee attacks with a weapon, over rounds, such as `3/2`. */
  attackRate: string;
  /** As printed: `4+1`, `1-1`, `1/2` or `1-6 hp`. */
  hitDice: string;
  /** As printed, such as `Low (5-7)`. */
  intelligence: string;
  /** 0 where it has no such mode. */
  movement: Record<MovementMode, number>;
  size: Size;
  /** Words that a weapon's bonus against named foes can match, such as `undead`. */
  kinds: string[];
  turnsAs: UndeadRank | "";
  /** Type letters, as printed. */
  treasure: string;
  /** What defeating it is worth; 0 where no figure is known. */
  xp: number;
  casterLevel: number;
}

interface Holdings {
  /** The actor's UUID. Several linked tokens share one sheet. */
  id: string;
  items: Record<string, Item>;
  effects: Record<string, Effect>;
  /** The rules that its figures are read by. They are not stored with it. */
  options: RuleOptions;
}

export type Character = { type: "character" } & Holdings & CharacterData;
export type Monster = { type: "monster" } & Holdings & MonsterData;

/** All that is written down about a creature. */
export type ActorData = Character | Monster;

/** Slots spent on one kind of weapon. More than one makes a specialist. */
export interface WeaponSkill {
  weapon: string;
  slots: number;
}

/** What one level brought, so that it can be taken back. It is kept on the character, since chat gets cleared. */
export interface LevelGained {
  /** The id of the class item. */
  classId: string;
  level: number;
  /** The Hit Die's face; 0 where none was rolled. */
  die: number;
  /** Hit points given in place of a die, or the race's beside the first. */
  fixed: number;
  /** How many classes the hit points were split among. */
  shares: number;
  mighty: boolean;
  /** What it added to the maximum, at the Constitution of the time. */
  hitPoints: number;
  weapons: WeaponSkill[];
  /** The ids of the proficiencies and the spell that were learned. */
  items: string[];
  skillPoints: { skill: ThiefSkill; points: number }[];
  /** On the first level of a dual class: the class that was given up, and the experience that went with it. */
  left: { classId: string; xp: number };
}
