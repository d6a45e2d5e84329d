import { OPTION_CHOICES } from "../../core/options.ts";
import * as field from "./fields.ts";

const SUPPLY_KINDS = ["", "rations", "oil"] as const;

/** What gear has to say about light and food. */
export const SUPPLIES = {
  light: field.group({
    /** Feet; 0 for what gives no light. */
    radius: field.integer(0, 0),
    /** How long one of it, or one flask of oil in it, burns; 0 for a light that never burns out. */
    minutes: field.integer(0, 0, 9999),
    burnsOil: field.flag(),
  }),
  /** Time is reckoned from `since` when it is asked for, so nothing is written while a light merely burns. */
  flame: field.unlisted(
    field.group({
      /** The id of the effect that lights the bearer's token; blank while it is out. */
      effect: field.text(),
      /** The actor that the effect was put on. */
      bearer: field.text(),
      /** Seconds of burning as of `since`; 0 for a fresh torch or an empty lantern. */
      left: field.number({ min: 0 }),
      since: field.number(),
      /** The clock whose time `left` and `since` are in. */
      clock: field.choice("Light.Clock", OPTION_CHOICES.light),
      warned: field.flag(),
    }),
  ),
  supply: field.group({
    kind: field.choice("Supply", SUPPLY_KINDS),
    /** Days of food in one, for rations. */
    days: field.integer(0, 0),
  }),
};
export type Supplies = field.DataOf<typeof SUPPLIES>;
export type LightFigures = Supplies["light"];
export type Flame = Supplies["flame"];
