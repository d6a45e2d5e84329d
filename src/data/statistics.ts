import { equal } from "../rules/core/changes.ts";
import type { RuleOptions } from "../rules/core/options.ts";
import { statisticsOf, type Statistics } from "../rules/resolve/checks/summary.ts";
import { optionsInForce } from "./options.ts";

interface CreatureModel {
  parent: Actor.Implementation;
}

const derived = new WeakMap<CreatureModel, { options: RuleOptions; statistics: Statistics | null }>();

/** Worked out when first read, since most actors in a world are never looked at, and kept until the actor or the rules change. */
export function derivedStatistics(model: CreatureModel): Statistics | null {
  const options = optionsInForce();
  if (!equal(derived.get(model)?.options, options)) {
    const actorData = model.parent.toRules();
    derived.set(model, { options, statistics: actorData && statisticsOf(actorData) });
  }
  return derived.get(model)?.statistics ?? null;
}

export function forgetStatistics(model: CreatureModel): void {
  derived.delete(model);
}
