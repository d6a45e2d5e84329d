import type { Resting } from "../campaign/time/rest-methods.ts";
import type { RuleOptions } from "../core/options.ts";
import { OVERNIGHT } from "./night.ts";
import { SLOW } from "./slow.ts";

const PROCEDURES: Record<RuleOptions["rest"], Resting> = { slow: SLOW, night: OVERNIGHT };

export function restingOf(options: RuleOptions): Resting {
  return PROCEDURES[options.rest];
}
