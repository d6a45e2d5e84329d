import type { Part } from "../../core/parts.ts";
import type { Character } from "../../model/schema/actor.ts";
import type { Possession } from "../../model/schema/items.ts";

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
