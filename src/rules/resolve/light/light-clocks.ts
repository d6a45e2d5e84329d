import type { RuleOptions } from "../../core/options.ts";
import { GAME_TIME } from "../../expedition/light/game-time.ts";
import type { LightClock } from "../../expedition/light/procedure.ts";
import { REAL_TIME } from "../../expedition/light/real-time.ts";

const PROCEDURES: Record<RuleOptions["light"], LightClock> = { gameTime: GAME_TIME, realTime: REAL_TIME };

/** By name and not by the options, since a flame keeps the clock that it was last reckoned by. */
export function lightClockOf(name: RuleOptions["light"]): LightClock {
  return PROCEDURES[name];
}
