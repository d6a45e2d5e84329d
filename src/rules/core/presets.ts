import { equal } from "./changes.ts";
import { departures, type Option, type RuleOptions } from "./options.ts";

/** Each preset's departures from the house rules. */
export const PRESETS = {
  house: {},
  firstEdition: {
    initiative: "phases",
    surprise: "segments",
    declarations: "everyone",
    distances: "inches",
    leaving: "freeAttack",
    casterMovement: "free",
    charge: "double",
    ranges: "feet",
    attackRoll: "matrices",
    conditions: "numeric",
    weaponAgainstArmor: true,
    attackPerLevel: true,
    facing: true,
    randomTargets: true,
    spoiling: "anyHit",
    magicResistance: "byLevel",
    hasteShock: true,
  },
  shadowdark: {
    initiative: "individual",
    distances: "near",
    leaving: "free",
    casterMovement: "free",
    attackRoll: "everyTwenty",
    casting: "rolled",
    creation: "inOrder",
    abilities: "modifiers",
    checks: "difficulty",
    load: "slots",
    dying: "timer",
    morale: "difficulty",
    rest: "night",
    light: "realTime",
  },
} as const satisfies Record<string, Partial<RuleOptions>>;

export type Preset = keyof typeof PRESETS;

/** Null for a mixture. */
export function presetOf(options: RuleOptions): Preset | null {
  const rules = departures(options);
  return (Object.keys(PRESETS) as Preset[]).find((preset) => equal(PRESETS[preset], rules)) ?? null;
}

/** Choices that cannot be played together, each with its reason at `SF.Clash.<key>`. */
const CLASHES: Record<string, Partial<RuleOptions>> = {
  declaringInOrder: { declarations: "everyone", initiative: "individual" },
};

interface Clash {
  reason: string;
  options: Option[];
}

export function clashesIn(options: RuleOptions): Clash[] {
  return Object.entries(CLASHES).flatMap(([reason, choices]) => {
    const keys = Object.keys(choices) as Option[];
    return keys.every((key) => options[key] === choices[key]) ? [{ reason, options: keys }] : [];
  });
}
