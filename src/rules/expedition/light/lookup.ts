import type { RuleOptions } from "../../options.ts";
import { GAME_TIME } from "./game-time.ts";
import type { LightClock } from "./procedure.ts";
import { REAL_TIME } from "./real-time.ts";

const PROCEDURES: Record<RuleOptions["light"], LightClock> = { gameTime: GAME_TIME, realTime: REAL_TIME };

/** By name and not by the options, since a flame keeps the clock that it was last reckoned by. */
export function lightClockOf(name: RuleOptions["light"]): LightClock {
  return PROCEDURES[name];
}
