import { itemsOf, sameWord } from "../inventory/equipment.ts";
import { eachAbility } from "../schema/abilities.ts";
import type { Character } from "../schema/actor.ts";
import type { CharacterClass, Weapon } from "../schema/items.ts";
import type { RaceData } from "../schema/race.ts";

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
