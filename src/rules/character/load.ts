import type { Character } from "../creature/creature.ts";
import type { RuleOptions } from "../options.ts";
import { total, type Part } from "../parts.ts";
import { BY_SLOTS } from "./load/by-slots.ts";
import { BY_WEIGHT } from "./load/by-weight.ts";
import type { LoadCategory, Loading } from "./load/loading.ts";

export type { LoadCategory };

export interface Load {
  category: LoadCategory;
  /** In the unit of the way that it is counted. */
  amount: number;
  parts: Part[];
  /** The top of each category short of overloaded. */
  limits: number[];
  attack: number;
  armorClass: number;
}

const LOADINGS: Record<RuleOptions["load"], Loading> = { weight: BY_WEIGHT, slots: BY_SLOTS };

const EFFECTS: Record<LoadCategory, { rate: (base: number) => number; attack: number; armorClass: number }> = {
  unencumbered: { rate: (base) => base, attack: 0, armorClass: 0 },
  light: { rate: (base) => Math.floor((base * 2) / 3), attack: 0, armorClass: 0 },
  moderate: { rate: (base) => Math.floor(base / 2), attack: -1, armorClass: 0 },
  heavy: { rate: (base) => Math.floor(base / 3), attack: -2, armorClass: -1 },
  severe: { rate: () => 1, attack: -4, armorClass: -3 },
  burdened: { rate: (base) => Math.floor(base / 2), attack: 0, armorClass: 0 },
  overloaded: { rate: () => 0, attack: -4, armorClass: -3 },
};

export function loadingOf(options: RuleOptions): Loading {
  return LOADINGS[options.load];
}

export function loadOf(character: Character): Load {
  const loading = loadingOf(character.options);
  const [parts, limits] = [loading.parts(character), loading.limits(character)];
  // Tenths of a pound do not add exactly in binary, which would tip a load that is just on a limit.
  const amount = Math.round(total(parts).value * 100) / 100;
  const category = loading.categories[limits.findIndex((limit) => amount <= limit)] ?? "overloaded";
  const { attack, armorClass } = EFFECTS[category];
  return { category, amount, parts, limits, attack, armorClass };
}

/** §3.2: any load that can be carried leaves one square, and none gives movement to someone who has none. */
export function loadedRate(base: number, category: LoadCategory): number {
  return Math.min(Math.max(EFFECTS[category].rate(base), category === "overloaded" ? 0 : 1), base);
}
