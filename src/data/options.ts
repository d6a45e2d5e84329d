import type { RuleOptions } from "../rules/core/options.ts";
import { optionsIn } from "../rules/state/fight.ts";
import { ruleOptions } from "./settings.ts";

/** The rules of the round under way in this fight, or else those that the GM has chosen. */
export function optionsInForce(combat: Combat.Implementation | null = game.combat ?? null): RuleOptions {
  return optionsIn(combat?.model?.state ?? null, ruleOptions());
}
