import type { RuleOptions } from "../../core/options.ts";
import { BY_TABLES } from "../../model/character/ability-readings.ts";
import { BY_MODIFIERS } from "./by-modifiers.ts";
import type { AbilityReading } from "./procedure.ts";

const PROCEDURES: Record<RuleOptions["abilities"], AbilityReading> = { tables: BY_TABLES, modifiers: BY_MODIFIERS };

export function abilityReading({ options }: { options: RuleOptions }): AbilityReading {
  return PROCEDURES[options.abilities];
}
