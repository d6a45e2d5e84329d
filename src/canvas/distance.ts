import { say } from "../data/words.ts";
import type { RuleOptions } from "../rules/core/options.ts";
import { distancesOf } from "../rules/model/statistics/distances.ts";

/** So many squares, in the unit that the table speaks in. */
export function distanceText(options: RuleOptions, squares: number): string {
  return say(`Distance.${options.distances}`, { value: Math.round(squares * distancesOf(options).scale * 10) / 10 });
}
