import type { Fight } from "../../state/fight.ts";
import { BY_SIDE } from "../initiative-rolls.ts";
import { orderingOf } from "../order/lookup.ts";
import type { Ordering } from "../order/procedure.ts";
import { BY_COMBATANT } from "./by-combatant.ts";
import type { Rolling } from "./procedure.ts";

const PROCEDURES: Record<Ordering["rollers"], Rolling> = { sides: BY_SIDE, combatants: BY_COMBATANT };

export function rollingOf({ rules }: Fight): Rolling {
  return PROCEDURES[orderingOf(rules).rollers];
}
