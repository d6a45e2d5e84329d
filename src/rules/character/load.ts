import { clamp, toHundredths } from "../core/numbers.ts";
import { total, type Part } from "../core/parts.ts";
import type { Character } from "../model/schema/actor.ts";
import { loadingOf } from "./load/lookup.ts";
import type { LoadCategory } from "./load/procedure.ts";

export interface Load {
  category: LoadCategory;
  /** In the unit of the way that it is counted. */
  amount: number;
  parts: Part[];
  /** Magic armor that is worn. It counts toward the most that can be carried, and slows nobody. */
  unfelt: number;
  /** The top of each category short of overloaded. */
  limits: number[];
  attack: number;
  armorClass: number;
}

const EFFECTS: Record<LoadCategory, { rate: (base: number) => number; attack: number; armorClass: number }> = {
  unencumbered: { rate: (base) => base, attack: 0, armorClass: 0 },
  light: { rate: (base) => Math.floor((base * 2) / 3), attack: 0, armorClass: 0 },
  moderate: { rate: (base) => Math.floor(base / 2), attack: -1, armorClass: 0 },
  heavy: { rate: (base) => Math.floor(base / 3), attack: -2, armorClass: -1 },
  severe: { rate: () => 1, attack: -4, armorClass: -3 },
  burdened: { rate: (base) => Math.floor(base / 2), attack: 0, armorClass: 0 },
  overloaded: { rate: () => 0, attack: -4, armorClass: -3 },
};

export function loadOf(character: Character): Load {
  const loading = loadingOf(character.options);
  const [parts, limits] = [loading.parts(character), loading.limits(character)];
  const amount = toHundredths(total(parts).value);
  const unfelt = loading.unfelt?.(character) ?? 0;
  const felt = amount > Math.max(...limits) ? amount : toHundredths(amount - unfelt);
  const category = loading.categories[limits.findIndex((limit) => felt <= limit)] ?? "overloaded";
  const { attack, armorClass } = EFFECTS[category];
  return { category, amount, parts, unfelt, limits, attack, armorClass };
}

/** §3.2: any load that can be carried leaves one square, and none gives movement to someone who has none. */
export function loadedRate(base: number, category: LoadCategory): number {
  return clamp(EFFECTS[category].rate(base), category === "overloaded" ? 0 : 1, base);
}
