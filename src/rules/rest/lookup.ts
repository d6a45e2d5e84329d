import type { RuleOptions } from "../options.ts";
import { OVERNIGHT } from "./night.ts";
import type { Resting } from "./procedure.ts";
import { SLOW } from "./slow.ts";

const PROCEDURES: Record<RuleOptions["rest"], Resting> = { slow: SLOW, night: OVERNIGHT };

export function restingOf(options: RuleOptions): Resting {
  return PROCEDURES[options.rest];
}
