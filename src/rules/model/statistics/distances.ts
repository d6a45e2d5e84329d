import type { RuleOptions } from "../../core/options.ts";
import type { Total } from "../../core/parts.ts";
import type { Action } from "../../state/fight.ts";
import type { Character } from "../schema/actor.ts";

/** A way of reckoning movement. */
export interface Distances {
  /** The squares in a full round's move at this Movement Rate. */
  squares(rate: Total): number;
  /** Of so many, those that can go with an action. */
  beside(action: Action, squares: number, options: RuleOptions): number;
  charges: boolean;
  /** One square, in the unit that the table speaks in. */
  scale: number;
  /** What is left of a character's rate, where something other than the weight carried decides it. */
  burdened?: (character: Character, rate: number) => number;
}

/** §3.2: fractions round down, to no less than one square for a creature that can move at all. */
export function share(rate: number, divisor: number): number {
  return rate === 0 ? 0 : Math.max(Math.floor(rate / divisor), 1);
}

/** §4.2: half the rate goes with an action. */
export function halfMove(action: Action, squares: number, options: RuleOptions): number {
  return share(squares, action === "withdraw" && options.withdraw === "third" ? 3 : 2);
}
