import type { Ability } from "./abilities.ts";
import type { AFFECTED_SIDES, LINGERINGS, RANGE_UNITS, SHAPES, SPECIALS } from "./activity-terms.ts";
import type { Condition, EffectRules, Stat } from "./effect.ts";
import type { DamageType } from "./items.ts";
import type { Save, Threat } from "./saves.ts";

/** `base`, plus `step` for every `every` caster levels past `from`, up to `max` (null for no limit). */
export interface Scaling {
  base: number;
  step: number;
  every: number;
  from: number;
  max: number | null;
}

/** §8.3: what has to lie between caster and target. */
export const DELIVERIES = ["self", "touch", "projected", "direct", "area"] as const;
/** `instead`: one who saves takes the whole damage in place of the effect, and one who fails takes none. */
export const SAVE_RESULTS = ["negates", "half", "instead"] as const;
export const HIT_POINT_CHANGES = ["damage", "healing", "drain", "bonus", "restore", "harm"] as const;

/** What a spell, magic item or monster power does. One engine runs them all. */
export interface Activity {
  delivery: (typeof DELIVERIES)[number];
  range: Scaling;
  rangeUnit: (typeof RANGE_UNITS)[number];
  area: {
    shape: (typeof SHAPES)[number] | "";
    /** Feet: a circle's radius, a square's side, or the length of a cone or line. */
    size: Scaling;
    /** Feet across a line, or across the end of a cone. */
    width: number;
    fromCaster: boolean;
    lingers: (typeof LINGERINGS)[number] | "";
    /** How long it stays on the map. */
    rounds: Scaling;
  };
  /** `only` and `except` list kinds of creature. */
  affects: { side: (typeof AFFECTED_SIDES)[number] | ""; only: string[]; except: string[] };
  /** The most creatures that it can take; 0 for no limit. */
  targets: Scaling;
  /** Whether magic resistance applies. */
  magical: boolean;
  /** Needs an attack roll. */
  attack: boolean;
  /** That roll has the attack bonus of a fighter of the caster's level. */
  asFighter: boolean;
  save: {
    category: Save | "";
    success: (typeof SAVE_RESULTS)[number];
    modifier: number;
    /** Added as well, when it is turned on only so many targets. */
    few: { one: number; two: number; three: number };
    threat: Threat | "";
    /** If any of these is set, only a creature that meets one of them gets the save. */
    onlyFrom: { hitDice: string; intelligence: number; aboveCaster: boolean };
  };
  hitPoints: {
    change: (typeof HIT_POINT_CHANGES)[number];
    /** Blank for none. */
    formula: string;
    /** How many times the formula is rolled. */
    times: Scaling;
    /** Added once. */
    bonus: Scaling;
    damageType: DamageType | "";
    /** Each roll is a missile of its own, dealt out among the targets in turn. */
    missiles: boolean;
  };
  /** Takes the weakest targets first, until the rolled Hit Dice run out. A blank formula is no such limit. */
  hitDice: {
    formula: string;
    /** Creatures of these Hit Dice or more are spared; blank spares none. */
    immuneFrom: string;
  };
  cures: Condition[];
  special: (typeof SPECIALS)[number] | "";
  /** What is left to the GM, for the card. */
  ruling: string;
  effect: EffectRules & {
    conditions: Condition[];
    /** Rounds; 0 lasts until it is removed. */
    duration: Scaling;
    durationDice: string;
    sustained: boolean;
    /** Its time does not run while the bearer stays in the lingering area. */
    afterLeaving: boolean;
    /** Ages its bearer, who must survive System Shock where that is played. */
    shock: boolean;
    reversedForEnemies: boolean;
    /** One more modifier, which grows with the caster's level. */
    growing: { stat: Stat | ""; amount: Scaling; penalty: boolean };
    /** What replaces the conditions and the duration for a creature 1 or 2 Hit Dice above the caster, or further. */
    stronger: { near: Condition | ""; nearRounds: string; far: Condition | ""; farRounds: string };
    armor: { value: Scaling; missiles: number };
    images: { formula: string; bonus: Scaling };
    ability: { name: Ability | ""; formula: string; max: number; lowers: boolean };
    /** Feet. */
    light: { bright: number; dim: number };
  };
}

export function scaled({ base, step, every, from, max }: Scaling, level: number): number {
  return Math.min(base + step * Math.floor(Math.max(level - from, 0) / Math.max(every, 1)), max ?? Infinity);
}

export function formulasOf({ hitPoints, hitDice, effect }: Activity): string[] {
  const { ongoing, images, ability, durationDice, stronger } = effect;
  return [
    durationDice,
    stronger.nearRounds,
    stronger.farRounds,
    ...[hitPoints, hitDice, ongoing, images, ability].map(({ formula }) => formula),
  ];
}

export function changesHitPoints({ hitPoints }: Activity): boolean {
  return hitPoints.formula !== "" || hitPoints.change === "restore";
}

export function dealsDamage({ hitPoints }: Activity): boolean {
  return hitPoints.formula !== "" && ["damage", "drain", "harm"].includes(hitPoints.change);
}

const KINDLY: Condition[] = ["invisible", "hasted", "helped"];

/** Whether it counts as an attack. Some, such as Sleep, allow no roll of any kind. */
export function isHostile(activity: Activity): boolean {
  const { attack, save, special, effect, affects, hitDice, delivery, area } = activity;
  const afflicts = effect.ongoing.formula !== "" || effect.conditions.some((each) => !KINDLY.includes(each));
  return (
    dealsDamage(activity) ||
    attack ||
    save.category !== "" ||
    special.startsWith("drain") ||
    affects.side === "enemies" ||
    hitDice.formula !== "" ||
    (afflicts && (delivery !== "self" || area.shape !== ""))
  );
}

/** Whether an effect does more than mark that a spell is running. */
export function altersBearer(effect: Activity["effect"]): boolean {
  const { conditions, adds, wards, modifiers, movement, light, armor, images, ongoing, ability } = effect;
  const lists = [conditions, adds, wards.resists, wards.immune, wards.conditions];
  const figures = [modifiers, movement, light].flatMap((each) => Object.values<number>(each));
  const growing = [armor.value, images.bonus].map(({ base, step }) => base + step);
  const named = [ongoing.formula, images.formula, ability.name, effect.growing.stat];
  return lists.some(({ length }) => length > 0) || [...figures, ...growing, ...named].some(Boolean);
}

/** Whether something happens to a creature at the moment that the activity reaches it. */
export function actsAtOnce(activity: Activity): boolean {
  return changesHitPoints(activity) || activity.cures.length > 0 || activity.special !== "";
}

/** Whether the engine changes anything about its targets. The rest is the GM's to rule on. */
export function isAutomated(activity: Activity): boolean {
  return actsAtOnce(activity) || altersBearer(activity.effect);
}

export function lasts({ duration, durationDice, sustained }: Activity["effect"], level: number): boolean {
  return sustained || durationDice !== "" || scaled(duration, level) > 0;
}
