import { tidyNotation, type Formula } from "../../core/formula.ts";

interface HitDice {
  /** Whole dice, ignoring any plus; 0 for less than one. */
  level: number;
  /** For comparing creatures: 4+3 is above 4 and below 5, and 1-1 is below 1. */
  rank: number;
  hitPoints: Formula;
}

const FRACTIONS = new Map([
  ["1/2", { rank: 0.5, faces: 4 }],
  ["½", { rank: 0.5, faces: 4 }],
  ["1/4", { rank: 0.25, faces: 2 }],
  ["¼", { rank: 0.25, faces: 2 }],
]);

/** Reads `4`, `4+1`, `1-1`, `1/2`, `1/4`, `2 hp` and `1-6 hp`. Returns null for anything else. */
export function parseHitDice(text: string): HitDice | null {
  if (text.length > 40) return null;
  const tidy = tidyNotation(text);
  const fraction = FRACTIONS.get(tidy);
  if (fraction) return { level: 0, rank: fraction.rank, hitPoints: { count: 1, faces: fraction.faces, plus: 0 } };

  const points = /^([1-9]\d{0,2})(?:-(\d{1,3}))?hp$/.exec(tidy);
  if (points) {
    const [least, most] = [Number(points[1]), Number(points[2] ?? points[1])];
    if (most < least) return null;
    const hitPoints =
      most > least ? { count: 1, faces: most - least + 1, plus: least - 1 } : { count: 0, faces: 0, plus: least };
    return { level: Math.floor(most / 8), rank: most / 8, hitPoints };
  }

  // Only "-1" is a minus: "3-8" is a range of dice, which one creature cannot have.
  const dice = /^([1-9]\d?)(\+\d{1,2}|-1)?$/.exec(tidy);
  if (!dice) return null;
  const [count, plus] = [Number(dice[1]), Number(dice[2] ?? 0)];
  const rank = count + plus / 100;
  return { level: rank < 1 ? 0 : count, rank, hitPoints: { count, faces: 8, plus } };
}

/** The monsters' THAC0 table: 20 below one Hit Die, 19 at one or two, and two better for each two more, up to 5. */
export function bonusForHitDice(level: number, plus = 0): number {
  const dice = level > 0 && plus >= 3 ? level + 1 : level;
  return dice === 0 ? 0 : Math.min(dice - 1 + (dice % 2), 15);
}
