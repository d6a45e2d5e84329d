import type { ThiefSkill } from "../character/thief-skills.ts";
import { itemsOf, sameWord } from "../inventory/equipment.ts";
import { eachAbility, type Ability } from "./abilities.ts";
import type { Character } from "./actor.ts";
import type { Talent } from "./boons.ts";
import type { Feature } from "./class.ts";
import type { CharacterClass, Size, Weapon } from "./items.ts";

export const HARDINESS = ["magic", "poison"] as const;

export interface RaceData {
  /** The word that a weapon's bonus against named foes can match. */
  key: string;
  description: string;
  movement: number;
  size: Size;
  /** Feet. */
  infravision: number;
  /** What the Constitution bonus to saves applies to. */
  hardyAgainst: (typeof HARDINESS)[number][];
  /** Percent chance to shrug off sleep and charm. */
  charmResistance: number;
  /** Hard to notice when scouting without metal armor. */
  stealthy: boolean;
  /** Nonweapon slots (§11.1). */
  bonusSlots: number;
  exceptionalStrength: boolean;
  /** +1 to hit with these: weapon proficiencies by name, or `thrown` for anything thrown. */
  favoredWeapons: string[];
  /** +1 to hit creatures of these kinds. */
  favoredFoes: string[];
  /** Creatures of these kinds attack it at −4. */
  eludes: string[];
  neverSurprised: boolean;
  /** Added at the first level. */
  hitPoints: number;
  /** Rolls each Hit Die twice and keeps the better. */
  sturdy: boolean;
  gifts: Talent[];
  /** Further rolls on the class's talent table at the first level. */
  extraTalents: number;
  /** The names of powers that a new character of the race is given. */
  powers: string[];

  adjustments: Record<Ability, number>;
  minimums: Record<Ability, number>;
  maximums: Record<Ability, number>;
  skills: Record<ThiefSkill, number>;

  /** Open to every class, not only the listed ones. */
  anyClass: boolean;
  dualClasses: boolean;
  /** Class keys, with the level limit if there is one. */
  classes: { key: string; limit: number | null }[];
  /** What the experience for each level past the limit is multiplied by (§11.2). */
  pastLimit: number;
  /** Class keys, written `fighter/thief`. */
  multiclasses: string[];
  features: Feature[];
}

/** Stands in on a sheet that has no race yet. */
export const NO_RACE: RaceData = {
  key: "",
  description: "",
  movement: 12,
  size: "medium",
  infravision: 0,
  hardyAgainst: [],
  charmResistance: 0,
  stealthy: false,
  bonusSlots: 0,
  exceptionalStrength: true,
  favoredWeapons: [],
  favoredFoes: [],
  eludes: [],
  neverSurprised: false,
  hitPoints: 0,
  sturdy: false,
  gifts: [],
  extraTalents: 0,
  powers: [],
  adjustments: eachAbility(() => 0),
  minimums: eachAbility(() => 3),
  maximums: eachAbility(() => 18),
  skills: {
    pickPockets: 0,
    openLocks: 0,
    findTraps: 0,
    moveSilently: 0,
    hideInShadows: 0,
    detectNoise: 0,
    climbWalls: 0,
    readLanguages: 0,
  },
  anyClass: true,
  dualClasses: false,
  classes: [],
  pastLimit: 2,
  multiclasses: [],
  features: [],
};

export function raceOf(character: Character): RaceData {
  return itemsOf(character, "race")[0] ?? NO_RACE;
}

/** Null where there is none. */
export function levelLimit({ classes }: RaceData, { key }: CharacterClass): number | null {
  return classes.find((each) => sameWord(each.key, key))?.limit ?? null;
}

export function hardinessBonus(constitution: number): number {
  return Math.min(Math.floor(constitution / 3.5), 5);
}

export function racialAttackBonus(race: RaceData, weapon: Weapon, thrown: boolean, foeKinds: string[]): number {
  const any = (favored: string[], words: string[]): number =>
    Number(favored.some((each) => words.some((word) => sameWord(each, word))));
  return (
    any(race.favoredWeapons, [weapon.family || weapon.name, ...(thrown ? ["thrown"] : [])]) +
    any(race.favoredFoes, foeKinds)
  );
}
