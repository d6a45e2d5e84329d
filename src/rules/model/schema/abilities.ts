import type { PartLabel } from "../../core/parts.ts";

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

/** `exceptional` is the Strength percentile: 0 for none, 100 for 18/00. */
export type Abilities = Record<Ability | "exceptional", number>;

export function eachAbility<Value>(value: (ability: Ability) => Value): Record<Ability, Value> {
  return Object.fromEntries(ABILITIES.map((ability) => [ability, value(ability)])) as Record<Ability, Value>;
}

export const ABILITY_LABELS: Record<Ability, PartLabel> = {
  str: "strength",
  dex: "dexterity",
  con: "constitution",
  int: "intelligence",
  wis: "wisdom",
  cha: "charisma",
};
