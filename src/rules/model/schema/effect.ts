import type { ALIGNED, GRANTED_MODES } from "./activity-terms.ts";
import type { DamageType } from "./items.ts";

/** These follow from hit points. Their fixed ids tell them from the same conditions set by a GM. */
export const VITAL_EFFECTS = { dying: "speedFactorDying", dead: "speedFactorDead0" } as const;

export const CONDITIONS = [
  "surprised",
  "prone",
  "blinded",
  "invisible",
  "deafened",
  "silenced",
  "frightened",
  "charmed",
  "grappled",
  "restrained",
  "incapacitated",
  "stunned",
  "held",
  "paralyzed",
  "asleep",
  "unconscious",
  "petrified",
  "poisoned",
  "diseased",
  "hasted",
  "slowed",
  "helped",
  "turned",
  "fleeing",
  "feeble",
  "dying",
  "dead",
] as const;
export type Condition = (typeof CONDITIONS)[number];

/** The parts that conditions are made of, and that an effect may add or remove (§8.2). */
export const TRAITS = [
  "noActions",
  "noMovement",
  "noDexterity",
  "noSpeech",
  "noGestures",
  "noSight",
  "noHearing",
  "unseen",
  "offGuard",
  "onGround",
  "entangled",
  "reeling",
  "helpless",
  "afraid",
  "beguiled",
  "quick",
  "sluggish",
  "aided",
  "inert",
  "weaponProof",
  "missileProof",
  "retaliating",
  "enlarged",
  "reduced",
] as const;
export type Trait = (typeof TRAITS)[number];

export const STATS = ["armorClass", "attack", "damage", "saves", "movement", "initiative"] as const;
export type Stat = (typeof STATS)[number];

/** What an effect does to its bearer, as an activity or a GM describes it. */
export interface EffectRules {
  adds: Trait[];
  /** Taken from this effect's own conditions only. */
  removes: Trait[];
  modifiers: Record<Stat, number>;
  /** Dealt at the end of each round after the first, or at its start; a blank formula is none. */
  ongoing: { formula: string; damageType: string; atStart: boolean };
  endsOnDamage: boolean;
  endsOnAttack: boolean;
  /** The modifiers to Armor Class and saves count only against creatures of this alignment. */
  against: (typeof ALIGNED)[number] | "";
  wards: { resists: DamageType[]; immune: DamageType[]; conditions: Condition[] };
  /** Movement Rates that it gives. */
  movement: Record<(typeof GRANTED_MODES)[number], number>;
}

/** A change that Foundry itself applies, to the bearer's sheet or token. */
export interface FieldChange {
  key: string;
  type: string;
  value: number;
}

export interface EffectData extends EffectRules {
  /** World time in seconds; `endsAt` is null for an effect without a set end. */
  startedAt: number | null;
  endsAt: number | null;
  /** The creature that caused it: whom the bearer fears, is charmed by or is held by. */
  source: string;
  /** Lasts only while its source spends each action on it. */
  sustained: boolean;
  /** The caster level that a dispel has to overcome; 0 for what is not magic. */
  level: number;
  images: number;
  /** The hit points above the maximum that it upholds. What is left of them goes when it ends. */
  surplus: number;
  /** An Armor Class that stands in for worse armor, and what it gains against missiles. */
  armor: { value: number; missiles: number };
  /** The id of the lasting area that the bearer has it from. */
  zone: string;
  changes: FieldChange[];
}

/** Shaped as Foundry stores an effect, so that undo can put a deleted one back whole. */
export interface Effect {
  /** Blank for a bare condition, which takes the condition's own name and picture. */
  name: string;
  img: string;
  statuses: string[];
  system: EffectData;
  /** Comes from an item, and so cannot be removed from the creature. */
  granted?: true;
  /** The item that it comes from is unidentified. */
  secret?: true;
}

export function noModifiers(): Record<Stat, number> {
  return { armorClass: 0, attack: 0, damage: 0, saves: 0, movement: 0, initiative: 0 };
}

export function conditionEffect(conditions: Condition[], data: Partial<EffectData> = {}): Effect {
  const system: EffectData = {
    adds: [],
    removes: [],
    modifiers: noModifiers(),
    ongoing: { formula: "", damageType: "", atStart: false },
    endsOnDamage: false,
    endsOnAttack: false,
    against: "",
    wards: { resists: [], immune: [], conditions: [] },
    movement: { fly: 0, swim: 0, climb: 0 },
    level: 0,
    images: 0,
    surplus: 0,
    armor: { value: 0, missiles: 0 },
    zone: "",
    changes: [],
    startedAt: null,
    endsAt: null,
    source: "",
    sustained: false,
    ...data,
  };
  return { name: "", img: "", statuses: conditions, system };
}
