import type { RuleOptions } from "../../options.ts";
import { BY_MODIFIERS } from "./by-modifiers.ts";
import { BY_TABLES } from "./by-tables.ts";
import type { AbilityReading } from "./reading.ts";

const READINGS: Record<RuleOptions["abilities"], AbilityReading> = { tables: BY_TABLES, modifiers: BY_MODIFIERS };

export function abilityReading({ options }: { options: RuleOptions }): AbilityReading {
  return READINGS[options.abilities];
}
