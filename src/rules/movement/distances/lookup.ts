import type { RuleOptions } from "../../core/options.ts";
import type { Distances } from "../../model/statistics/distances.ts";
import { INCHES } from "./inches.ts";
import { NEAR } from "./near.ts";
import { SQUARES } from "./squares.ts";

const PROCEDURES: Record<RuleOptions["distances"], Distances> = { squares: SQUARES, inches: INCHES, near: NEAR };

export function distancesOf(options: RuleOptions): Distances {
  return PROCEDURES[options.distances];
}

/** Lengths in squares as a message's placeholders, in the table's own unit. `unit` is a key under `SF.Unit`. */
export function lengths(options: RuleOptions, inSquares: Record<string, number>): Record<string, string | number> {
  const { scale } = distancesOf(options);
  const scaled = Object.entries(inSquares).map(([key, each]) => [key, Math.round(each * scale * 10) / 10] as const);
  return { ...Object.fromEntries(scaled), unit: options.distances };
}
