import type { RuleOptions } from "../core/options.ts";
import type { Character } from "../model/schema/actor.ts";
import { TIMER } from "../resolve/damage/dying.ts";
import { BLEEDING } from "./bleeding.ts";
import type { Dying } from "./procedure.ts";

const PROCEDURES: Record<RuleOptions["dying"], Dying> = { bleeding: BLEEDING, timer: TIMER };

/** A timer that has started runs on under any rules, so that changing them neither kills nor revives anyone. */
export function dyingOf({ deathTimer, options }: Character): Dying {
  return PROCEDURES[deathTimer === null ? options.dying : "timer"];
}
