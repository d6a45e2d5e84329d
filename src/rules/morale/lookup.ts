import type { RuleOptions } from "../core/options.ts";
import { BY_RATING } from "../resolve/checks/morale-methods.ts";
import { BY_DIFFICULTY } from "./by-difficulty.ts";
import type { MoraleProcedure } from "./procedure.ts";

const PROCEDURES: Record<RuleOptions["morale"], MoraleProcedure> = { rating: BY_RATING, difficulty: BY_DIFFICULTY };

export function moraleOf({ morale }: RuleOptions): MoraleProcedure {
  return PROCEDURES[morale];
}
