import type { RuleOptions } from "../../core/options.ts";
import { FLAT } from "../../resolve/magic/opposing.ts";
import { BY_LEVEL } from "./by-level.ts";
import type { Opposing } from "./procedure.ts";

const PROCEDURES: Record<RuleOptions["magicResistance"], Opposing> = { flat: FLAT, byLevel: BY_LEVEL };

export function opposingOf({ magicResistance }: RuleOptions): Opposing {
  return PROCEDURES[magicResistance];
}
