import type { LightClock } from "./supplies.ts";

/** A light burns for its own time, as the world's clock moves. */
export const gameTime: LightClock = {
  now: ({ time }) => time,
  lasts: ({ minutes }) => minutes * 60,
};
