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

const LINK = /@UUID\[([^\]]+)\](?:\{([^}]*)\})?/g;
const INLINE_ROLL = /\[\[(?:\/\w+ )?([^\]#]*)[^\]]*\]\](?:\{[^}]*\})?/g;
const ENTITIES: Partial<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'", nbsp: " " };

/** A table result's markup as plain words, with the UUID of the first thing that it links to. */
export function readResult(markup: string): { words: string; link: string | undefined } {
  const words = markup
    .replace(/<[^<>]*>/g, " ")
    .replace(LINK, "$2")
    .replace(INLINE_ROLL, "$1")
    .replace(/&(#?\w+);/g, (whole, name: string) => (Object.hasOwn(ENTITIES, name) ? (ENTITIES[name] ?? "") : whole))
    .replace(/\s+/g, " ")
    .trim();
  return { words, link: [...markup.matchAll(LINK)][0]?.[1] };
}
