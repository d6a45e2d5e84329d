import { healNaturally, REST_KINDS, type Resting } from "../campaign/time/rest-methods.ts";
import { part } from "../core/parts.ts";

const IN_BED = 3;

/** A hit point for each day with food, or three in bed. Hunger does not keep a caster from study. */
export const SLOW: Resting = {
  kinds: REST_KINDS,
  fragile: false,
  recover(world, { creature, fed }, { kind }) {
    healNaturally(world, creature, kind === "bed" ? part("bedRest", fed * IN_BED) : part("rest", fed));
    return true;
  },
};
