import type { RuleOptions } from "../options.ts";
import { BY_DIFFICULTY } from "./by-difficulty.ts";
import { BY_RATING } from "./by-rating.ts";
import type { MoraleProcedure } from "./procedure.ts";

const PROCEDURES: Record<RuleOptions["morale"], MoraleProcedure> = { rating: BY_RATING, difficulty: BY_DIFFICULTY };

export function moraleOf({ morale }: RuleOptions): MoraleProcedure {
  return PROCEDURES[morale];
}
