import type { RuleOptions } from "../../options.ts";
import type { Surprise } from "./procedure.ts";
import { ONE_ROUND } from "./round.ts";
import { SEGMENTS } from "./segments.ts";

const PROCEDURES: Record<RuleOptions["surprise"], Surprise> = { round: ONE_ROUND, segments: SEGMENTS };

export function surpriseOf({ surprise }: RuleOptions): Surprise {
  return PROCEDURES[surprise];
}
