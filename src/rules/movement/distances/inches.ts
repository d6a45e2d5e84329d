import { wornArmor } from "../../model/inventory/equipment.ts";
import type { Bulk } from "../../model/schema/items.ts";
import { halfMove, type Distances } from "../../model/statistics/distances.ts";

const SQUARES_AN_INCH = 2;

/** Quarters of the rate that armor takes away: a human goes 12", 9" or 6". */
const DRAG: Record<Bulk, number> = { none: 0, leather: 0, elvenChain: 0, studded: 1, chain: 1, heavy: 2 };

/** A point of Movement Rate is an inch of ten feet. */
export const INCHES: Distances = {
  squares: ({ value }) => value * SQUARES_AN_INCH,

  /** One who closes from further off than an inch must charge to strike. */
  beside: (action, squares, options) =>
    action === "attack" ? Math.min(squares, SQUARES_AN_INCH) : halfMove(action, squares, options),

  charges: true,
  scale: 1 / SQUARES_AN_INCH,

  /** Magic armor is one class lighter. */
  burdened(character, rate) {
    const armor = wornArmor(character);
    const drag = armor ? Math.max(DRAG[armor.bulk] - Number(armor.magicBonus > 0), 0) : 0;
    return Math.ceil((rate * (4 - drag)) / 4);
  },
};
