import { HOUSE_RULES, type RuleOptions } from "../options.ts";
import type { Fight, Member } from "./fight.ts";
import { individual } from "./order/individual.ts";
import type { Count, Ordering } from "./order/ordering.ts";
import { phases } from "./order/phases.ts";
import { sides } from "./order/sides.ts";

const ORDERINGS: Record<RuleOptions["initiative"], Ordering> = { sides, phases, individual };

/** Takes the options in force, or a fight's own `rules`. */
export function orderingOf({ initiative = HOUSE_RULES.initiative }: Partial<RuleOptions>): Ordering {
  return ORDERINGS[initiative];
}

/** Null before the dice, and in a surprise round that needs none. */
export function countOf(fight: Fight, member: Member): Count | null {
  const { initiative } = member.turn;
  return initiative && orderingOf(fight.rules).countOf(fight, member, initiative);
}
