import type { LightFigures } from "../../model/inventory/supplies.ts";

/** In seconds: the time of the world, and the real time for which the game has been played. */
export interface Times {
  time: number;
  played: number;
}

/** What burns a light down. */
export interface LightClock {
  now(times: Times): number;
  /** The seconds in one torch or flask. */
  lasts(light: LightFigures): number;
}
