import type { Character } from "../../creature/creature.ts";
import type { Possession } from "../../creature/items.ts";
import type { Part } from "../../parts.ts";

export type LoadCategory = "unencumbered" | "light" | "moderate" | "heavy" | "severe" | "burdened" | "overloaded";

/** A way of counting what is carried. */
export interface Loading {
  unit: "pounds" | "slots";
  /** Of the whole stack. */
  burden(item: Possession): number;
  parts(character: Character): Part[];
  /** How much of that counts only toward the most that can be carried. */
  unfelt?(character: Character): number;
  /** The categories short of overloaded, lightest first, and the top of each. */
  categories: readonly LoadCategory[];
  limits(character: Character): number[];
}
