import type { RuleOptions } from "../../options.ts";
import type { Distances } from "./distances.ts";
import { inches } from "./inches.ts";
import { near } from "./near.ts";
import { squares } from "./squares.ts";

const DISTANCES: Record<RuleOptions["distances"], Distances> = { squares, inches, near };

export function distancesOf(options: RuleOptions): Distances {
  return DISTANCES[options.distances];
}
