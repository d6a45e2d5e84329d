import type { RuleOptions } from "../../core/options.ts";
import { HOUR, MINUTE } from "../../core/time.ts";
import type { LightFigures } from "../../model/schema/supplies.ts";

/** In seconds: the time of the world, and the real time for which the game has been played. */
export interface Times {
  time: number;
  played: number;
}

/** What burns a light down. */
interface LightClock {
  now(times: Times): number;
  /** The seconds in one torch or flask. */
  lasts(light: LightFigures): number;
}

/** A light burns for its own time, as the world's clock moves. */
const GAME_TIME: LightClock = {
  now: ({ time }) => time,
  lasts: ({ minutes }) => minutes * MINUTE,
};

/** Any torch, candle or flask burns for an hour at the table, whatever the world's clock does. */
const REAL_TIME: LightClock = {
  now: ({ played }) => played,
  lasts: () => HOUR,
};

const PROCEDURES: Record<RuleOptions["light"], LightClock> = { gameTime: GAME_TIME, realTime: REAL_TIME };

/** By name and not by the options, since a flame keeps the clock that it was last reckoned by. */
export function lightClockOf(name: RuleOptions["light"]): LightClock {
  return PROCEDURES[name];
}
