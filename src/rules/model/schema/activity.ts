import { ABILITIES } from "./abilities.ts";
import { AFFECTED_SIDES, LINGERINGS, RANGE_UNITS, SHAPES, SPECIALS } from "./activity-terms.ts";
import { CONDITIONS, EFFECT_RULES, STATS, type Condition } from "./effect.ts";
import * as field from "./fields.ts";
import { DAMAGE_TYPES } from "./items.ts";
import { SAVES, THREATS } from "./saves.ts";

/** `base`, plus `step` for every `every` caster levels past `from`, up to `max` (null for no limit). */
export type Scaling = Record<"base" | "step" | "every" | "from", number> & { max: number | null };

function scaling(base = 0, most = 100_000): field.Field<Scaling> {
  return field.group({
    base: field.integer(base, 0, most),
    step: field.integer(0, 0, most),
    every: field.integer(1, 1, 30),
    from: field.integer(0, 0, 30),
    max: field.optionalNumber({ min: 0 }),
  });
}

/** §8.3: what has to lie between caster and target. */
const DELIVERIES = ["self", "touch", "projected", "direct", "area"] as const;
/** `instead`: one who saves takes the whole damage in place of the effect, and one who fails takes none. */
const SAVE_RESULTS = ["negates", "half", "instead"] as const;
const HIT_POINT_CHANGES = ["damage", "healing", "drain", "bonus", "restore", "harm"] as const;

/** What a spell, magic item or monster power does. One engine runs them all. */
export const ACTIVITY = {
  delivery: field.choice("Delivery", DELIVERIES, "direct"),
  range: scaling(),
  rangeUnit: field.choice("RangeUnit", RANGE_UNITS),
  area: field.group({
    shape: field.choice("Shape", ["", ...SHAPES]),
    /** Feet: a circle's radius, a square's side, or the length of a cone or line. */
    size: scaling(),
    /** Feet across a line, or across the end of a cone. */
    width: field.integer(5, 1),
    fromCaster: field.flag(),
    lingers: field.choice("Lingering", ["", ...LINGERINGS]),
    /** How long it stays on the map. */
    rounds: scaling(),
  }),
  /** `only` and `except` list kinds of creature. */
  affects: field.group({
    side: field.choice("Affects", ["", ...AFFECTED_SIDES]),
    only: field.list(field.text()),
    except: field.list(field.text()),
  }),
  /** The most creatures that it can take; 0 for no limit. */
  targets: scaling(1),
  /** Whether magic resistance applies. */
  magical: field.flag(true),
  /** Needs an attack roll. */
  attack: field.flag(),
  /** That roll has the attack bonus of a fighter of the caster's level. */
  asFighter: field.flag(),
  save: field.group({
    category: field.choice("Save", ["", ...SAVES]),
    success: field.choice("SaveResult", SAVE_RESULTS),
    modifier: field.integer(0, -20, 20),
    /** Added as well, when it is turned on only so many targets. */
    few: field.group(field.each(["one", "two", "three"], field.integer(0, -20, 20))),
    threat: field.choice("Threat", ["", ...THREATS]),
    /** If any of these is set, only a creature that meets one of them gets the save. */
    onlyFrom: field.group({
      hitDice: field.hitDice(),
      intelligence: field.integer(0, 0, 25),
      aboveCaster: field.flag(),
    }),
  }),
  hitPoints: field.group({
    change: field.choice("HitPointChange", HIT_POINT_CHANGES),
    /** Blank for none. */
    formula: field.formula(),
    /** How many times the formula is rolled. */
    times: scaling(1, 100),
    /** Added once. */
    bonus: scaling(0, 999),
    damageType: field.choice("DamageType", ["", ...DAMAGE_TYPES]),
    /** Each roll is a missile of its own, dealt out among the targets in turn. */
    missiles: field.flag(),
  }),
  /** Takes the weakest targets first, until the rolled Hit Dice run out. A blank formula is no such limit. */
  hitDice: field.group({
    formula: field.formula(),
    /** Creatures of these Hit Dice or more are spared; blank spares none. */
    immuneFrom: field.hitDice(),
  }),
  cures: field.choices("Condition", CONDITIONS),
  special: field.choice("Special", ["", ...SPECIALS]),
  /** What is left to the GM, for the card. */
  ruling: field.text(),
  effect: field.group({
    ...EFFECT_RULES,
    conditions: field.choices("Condition", CONDITIONS),
    /** Rounds; 0 lasts until it is removed. */
    duration: scaling(),
    durationDice: field.formula(),
    sustained: field.flag(),
    /** Its time does not run while the bearer stays in the lingering area. */
    afterLeaving: field.flag(),
    /** Ages its bearer, who must survive System Shock where that is played. */
    shock: field.flag(),
    reversedForEnemies: field.flag(),
    /** One more modifier, which grows with the caster's level. */
    growing: field.group({ stat: field.choice("Stat", ["", ...STATS]), amount: scaling(0, 20), penalty: field.flag() }),
    /** What replaces the conditions and the duration for a creature 1 or 2 Hit Dice above the caster, or further. */
    stronger: field.group({
      near: field.choice("Condition", ["", ...CONDITIONS]),
      nearRounds: field.formula(),
      far: field.choice("Condition", ["", ...CONDITIONS]),
      farRounds: field.formula(),
    }),
    /** Feet. */
    light: field.group({ bright: field.integer(0, 0), dim: field.integer(0, 0) }),
    armor: field.group({ value: scaling(0, 50), missiles: field.integer(0, 0, 20) }),
    images: field.group({ formula: field.formula(), bonus: scaling(0, 20) }),
    ability: field.group({
      name: field.choice("Ability", ["", ...ABILITIES]),
      formula: field.formula(),
      max: field.integer(25, 1, 25),
      lowers: field.flag(),
    }),
  }),
};
export type Activity = field.DataOf<typeof ACTIVITY>;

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
