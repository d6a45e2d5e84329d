import type { RuleOptions } from "../../options.ts";
import type { Distances } from "./distances.ts";
import { inches } from "./inches.ts";
import { near } from "./near.ts";
import { squares } from "./squares.ts";

const DISTANCES: Record<RuleOptions["distances"], Distances> = { squares, inches, near };

export function distancesOf(options: RuleOptions): Distances {
  return DISTANCES[options.distances];
}

/** Lengths in squares as a message's placeholders, in the table's own unit. `unit` is a key under `SF.Unit`. */
export function lengths(options: RuleOptions, inSquares: Record<string, number>): Record<string, string | number> {
  const { scale } = distancesOf(options);
  const scaled = Object.entries(inSquares).map(([key, each]) => [key, Math.round(each * scale * 10) / 10] as const);
  return { ...Object.fromEntries(scaled), unit: options.distances };
}
