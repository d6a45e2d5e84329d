import type { Ability } from "./abilities.ts";
import type { Talent } from "./boons.ts";
import type { Feature } from "./class.ts";
import type { Size } from "./items.ts";
import type { ThiefSkill } from "./thief-skills.ts";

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
