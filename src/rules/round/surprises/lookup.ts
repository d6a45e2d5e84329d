import type { RuleOptions } from "../../core/options.ts";
import { ONE_ROUND } from "../surprise-methods.ts";
import type { Surprise } from "./procedure.ts";
import { SEGMENTS } from "./segments.ts";

const PROCEDURES: Record<RuleOptions["surprise"], Surprise> = { round: ONE_ROUND, segments: SEGMENTS };

export function surpriseOf({ surprise }: RuleOptions): Surprise {
  return PROCEDURES[surprise];
}
