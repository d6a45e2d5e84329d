import * as v from "valibot";
import { rollDice, type Rule } from "./roll.ts";
import { fields, optionalModifier } from "./schemas.ts";

export const EDGES = ["advantage", "disadvantage"] as const;
export type Edge = (typeof EDGES)[number];

/** A reason to roll twice. `cause` is a key under `SF.Cause` in the language file. */
export interface Circumstance {
  edge: Edge;
  cause: string;
}

export interface KeptDie {
  faces: number[];
  /** The only face that counts as natural. */
  kept: number;
  edge: Edge | null;
  circumstances: Circumstance[];
}

/** §9: neither stacks, and any of each cancel outright. */
export function netEdge(circumstances: Circumstance[]): Edge | null {
  const [only, other] = new Set(circumstances.map(({ edge }) => edge));
  return only && !other ? only : null;
}

export function chosenEdge(edge: Edge | undefined): Circumstance[] {
  return edge ? [{ edge, cause: "chosen" }] : [];
}

export function* rollKept(sides: number, better: "high" | "low", circumstances: Circumstance[]): Rule<KeptDie> {
  const edge = netEdge(circumstances);
  const keep = (edge === "advantage") === (better === "high") ? "high" : "low";
  const faces = yield* edge ? rollDice(2, sides, keep) : rollDice(1, sides);
  return { faces, kept: keep === "high" ? Math.max(...faces) : Math.min(...faces), edge, circumstances };
}

export const RollOptions = fields({ edge: v.optional(v.picklist(EDGES)), modifier: optionalModifier });
export type RollOptions = v.InferOutput<typeof RollOptions>;
