import { ALIGNED, GRANTED_MODES } from "./activity-terms.ts";
import * as field from "./fields.ts";
import { DAMAGE_TYPES } from "./items.ts";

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

export const STAT_MODIFIERS = field.each(STATS, field.integer(0, -99, 99));

/** What an effect does to its bearer, as an activity or a GM describes it. */
export const EFFECT_RULES = {
  adds: field.choices("Trait", TRAITS),
  /** Taken from this effect's own conditions only. */
  removes: field.choices("Trait", TRAITS),
  modifiers: field.group(STAT_MODIFIERS),
  /** Dealt at the end of each round after the first, or at its start; a blank formula is none. */
  ongoing: field.group({
    atStart: field.flag(),
    formula: field.formula(),
    damageType: field.choice("DamageType", ["", ...DAMAGE_TYPES]),
  }),
  endsOnDamage: field.flag(),
  endsOnAttack: field.flag(),
  /** The modifiers to Armor Class and saves count only against creatures of this alignment. */
  against: field.choice("Against", ["", ...ALIGNED]),
  wards: field.group({
    resists: field.choices("DamageType", DAMAGE_TYPES),
    immune: field.choices("DamageType", DAMAGE_TYPES),
    conditions: field.choices("Condition", CONDITIONS),
  }),
  /** Movement Rates that it gives. */
  movement: field.group(field.each(GRANTED_MODES, field.integer(0, 0))),
};

/** A change that Foundry itself applies, to the bearer's sheet or token. */
export interface FieldChange {
  key: string;
  type: string;
  value: number;
}

export const EFFECT = {
  ...EFFECT_RULES,
  /** World time in seconds; `endsAt` is null for an effect without a set end. */
  startedAt: field.unlisted(field.optionalNumber()),
  endsAt: field.unlisted(field.optionalNumber()),
  /** The creature that caused it: whom the bearer fears, is charmed by or is held by. */
  source: field.unlisted(field.text()),
  /** Lasts only while its source spends each action on it. */
  sustained: field.flag(),
  /** The caster level that a dispel has to overcome; 0 for what is not magic. */
  level: field.integer(0, 0, 30),
  images: field.integer(0, 0, 99),
  /** The hit points above the maximum that it upholds. What is left of them goes when it ends. */
  surplus: field.integer(0, 0),
  /** An Armor Class that stands in for worse armor, and what it gains against missiles. */
  armor: field.group({ value: field.integer(0, 0, 50), missiles: field.integer(0, 0, 20) }),
  /** The id of the lasting area that the bearer has it from. */
  zone: field.unlisted(field.text()),
};

/** Foundry declares `changes`. */
export type EffectData = field.DataOf<typeof EFFECT> & { changes: FieldChange[] };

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
  return field.withDefaults(STAT_MODIFIERS);
}

export function conditionEffect(conditions: Condition[], data: Partial<EffectData> = {}): Effect {
  return { name: "", img: "", statuses: conditions, system: { ...field.withDefaults(EFFECT), changes: [], ...data } };
}
