import type { RuleOptions } from "../core/options.ts";
import { BY_DIFFICULTY } from "../resolve/checks/check-methods.ts";
import type { Checking } from "./procedure.ts";
import { ROLL_UNDER } from "./roll-under.ts";

const PROCEDURES: Record<RuleOptions["checks"], Checking> = { rollUnder: ROLL_UNDER, difficulty: BY_DIFFICULTY };

export function checkingOf(options: RuleOptions): Checking {
  return PROCEDURES[options.checks];
}
