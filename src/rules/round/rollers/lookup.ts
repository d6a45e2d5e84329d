import type { Fight } from "../fight.ts";
import { orderingOf } from "../order/lookup.ts";
import type { Ordering } from "../order/procedure.ts";
import { BY_COMBATANT } from "./by-combatant.ts";
import { BY_SIDE } from "./by-side.ts";
import type { Rolling } from "./procedure.ts";

const PROCEDURES: Record<Ordering["rollers"], Rolling> = { sides: BY_SIDE, combatants: BY_COMBATANT };

export function rollingOf({ rules }: Fight): Rolling {
  return PROCEDURES[orderingOf(rules).rollers];
}
