import { FEET_PER_SQUARE } from "../../core/space.ts";
import { halfMove, type Distances } from "../../model/statistics/distances.ts";

const NEAR_SQUARES = 30 / FEET_PER_SQUARE;

/** A creature with this base rate or more moves double near. */
const FLEET = 18;

/** A near move and an action, or two moves. */
export const NEAR: Distances = {
  /** Legs are all of a length, but haste, slowness and load still tell. */
  squares({ value, parts: [base] }) {
    return base ? Math.ceil((2 * NEAR_SQUARES * (base.value >= FLEET ? 2 : 1) * value) / base.value) : 0;
  },
  beside: halfMove,
  charges: false,
  scale: FEET_PER_SQUARE,
};
