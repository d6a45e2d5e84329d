import { highestRoll, parseFormula } from "../../core/formula.ts";
import { findDice } from "../../core/printed-dice.ts";

/** The most that one encounter holds. */
export const MOST_APPEARING = 100;

/** A larger figure in a stat block is a whole tribe or herd, of which only a band is abroad. */
const LARGEST_BAND = 24;
const BAND = "2d6";

/** The dice or number that a text begins with: `2d4 goblins`, `2-8` or `3`. */
export function numberIn(text: string): string | undefined {
  const lead = /^(\d*d\d+( ?[+-] ?\d+)?|\d+( ?- ?\d+)?)(?![\w%'])/i.exec(text.trim())?.[0];
  return lead && findDice(lead, true)?.formula;
}

/** The dice for a stat block's own Number Appearing. */
export function usualNumber(printed: string): string {
  const formula = numberIn(printed) ?? "1";
  const dice = parseFormula(formula);
  return dice && highestRoll(dice) <= LARGEST_BAND ? formula : BAND;
}
