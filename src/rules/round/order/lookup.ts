import { HOUSE_RULES, type RuleOptions } from "../../core/options.ts";
import { IN_PHASES } from "../../resolve/turn/order-of-play.ts";
import type { Fight, Member } from "../../state/fight.ts";
import { INDIVIDUAL } from "./individual.ts";
import type { Count, Ordering } from "./procedure.ts";
import { SIDES } from "./sides.ts";

const PROCEDURES: Record<RuleOptions["initiative"], Ordering> = {
  sides: SIDES,
  phases: IN_PHASES,
  individual: INDIVIDUAL,
};

/** Takes the options in force, or a fight's own `rules`. */
export function orderingOf({ initiative = HOUSE_RULES.initiative }: Partial<RuleOptions>): Ordering {
  return PROCEDURES[initiative];
}

/** Null before the dice, and in a surprise round that needs none. */
export function countOf(fight: Fight, member: Member): Count | null {
  const { initiative } = member.turn;
  return initiative && orderingOf(fight.rules).countOf(fight, member, initiative);
}
