import type { Layout, Pages } from "../forms/layout.ts";

const under = (prefix: string, ...keys: string[]): string[] => keys.map((key) => `${prefix}.${key}`);
const effect = (...keys: string[]): string[] => under("activity.effect", ...keys);

/** The tabs that spells and powers share, in the order that the engine works through them. */
export const ACTIVITY_PAGES: Pages = {
  reach: {
    targets: under("activity", "delivery", "rangeUnit", "range", "targets"),
    area: under("activity.area", "shape", "lingers", "width", "fromCaster", "size", "rounds"),
    affects: under("activity", "affects.side", "hitDice", "affects.only", "affects.except"),
  },
  activity: {
    save: [
      ...under("activity.save", "category", "success", "modifier", "threat", "few", "onlyFrom"),
      "activity.attack",
      "activity.asFighter",
      "activity.magical",
    ],
    hitPoints: under("activity.hitPoints", "change", "formula", "damageType", "missiles", "times", "bonus"),
    besides: under("activity", "special", "ruling", "cures"),
  },
  lasting: {
    duration: effect("duration", "durationDice", "sustained", "endsOnDamage", "endsOnAttack", "afterLeaving"),
    conditions: effect("conditions", "adds", "removes", "shock", "stronger"),
    modifiers: effect("modifiers", "against", "reversedForEnemies", "growing"),
    ongoing: effect("ongoing"),
  },
  boons: {
    wards: effect("armor", "wards"),
    images: effect("images"),
    score: effect("ability"),
    gifts: effect("movement", "light"),
  },
};

export const SPELL_DETAILS: Layout = {
  spell: ["list", "level", "school", "sphere", "reverse"],
  casting: ["castingTime", "memorized", "spent", "lapse", "shared", "components"],
  printed: ["printed"],
  description: ["description"],
};
