import { MINUTE } from "../../core/time.ts";
import type { LightClock } from "./procedure.ts";

/** A light burns for its own time, as the world's clock moves. */
export const GAME_TIME: LightClock = {
  now: ({ time }) => time,
  lasts: ({ minutes }) => minutes * MINUTE,
};
