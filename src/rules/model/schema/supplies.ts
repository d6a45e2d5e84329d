import type { OPTION_CHOICES } from "../../core/options.ts";

export const SUPPLIES = ["", "rations", "oil"] as const;

export interface LightFigures {
  /** Feet; 0 for what gives no light. */
  radius: number;
  /** How long one of it, or one flask of oil in it, burns; 0 for a light that never burns out. */
  minutes: number;
  burnsOil: boolean;
}

/** Time is reckoned from `since` when it is asked for, so nothing is written while a light merely burns. */
export interface Flame {
  /** The id of the effect that lights the bearer's token; blank while it is out. */
  effect: string;
  /** The sheet that the effect was put on. */
  bearer: string;
  /** Seconds of burning as of `since`; 0 for a fresh torch or an empty lantern. */
  left: number;
  since: number;
  /** The procedure whose time `left` and `since` are in. */
  clock: (typeof OPTION_CHOICES.light)[number];
  warned: boolean;
}

/** What gear has to say about light and food. */
export interface Supplies {
  light: LightFigures;
  flame: Flame;
  supply: {
    kind: (typeof SUPPLIES)[number];
    /** Days of food in one, for rations. */
    days: number;
  };
}
