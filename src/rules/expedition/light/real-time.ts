import { HOUR } from "../../core/time.ts";
import type { LightClock } from "./procedure.ts";

/** Any torch, candle or flask burns for an hour at the table, whatever the world's clock does. */
export const REAL_TIME: LightClock = {
  now: ({ played }) => played,
  lasts: () => HOUR,
};
