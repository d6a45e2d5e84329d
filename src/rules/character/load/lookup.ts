import type { RuleOptions } from "../../core/options.ts";
import { BY_WEIGHT } from "../../model/statistics/load.ts";
import { BY_SLOTS } from "./by-slots.ts";
import type { Loading } from "./procedure.ts";

const PROCEDURES: Record<RuleOptions["load"], Loading> = { weight: BY_WEIGHT, slots: BY_SLOTS };

export function loadingOf(options: RuleOptions): Loading {
  return PROCEDURES[options.load];
}
