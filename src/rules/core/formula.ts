/** Dice as the books print them: `2d4+1`, `d8` or a flat `3`. */
export interface Formula {
  count: number;
  faces: number;
  plus: number;
}

export const MOST_DICE = 100;

const FORMULA = /^(?:(\d{0,3})d(\d{1,3}|%)([+-]\d{1,4})?|(\d{1,4}))$/;

/** Typed text with its spacing, letter case and kind of dash made regular. A gap between digits stays: `1 2` is not 12. */
export function tidyNotation(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/ (?!\d)|(?<!\d) /g, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .toLowerCase();
}

/** Returns null for anything else, so that no text ever reaches Foundry's formula parser. */
export function parseFormula(text: string): Formula | null {
  const match = text.length <= 40 && FORMULA.exec(tidyNotation(text));
  if (!match) return null;
  const [, count, faces, plus, flat] = match;
  if (flat !== undefined) return { count: 0, faces: 0, plus: Number(flat) };
  const formula = { count: Number(count || 1), faces: faces === "%" ? 100 : Number(faces), plus: Number(plus) || 0 };
  return formula.count >= 1 && formula.count <= MOST_DICE && formula.faces >= 1 ? formula : null;
}

export function formatFormula({ count, faces, plus }: Formula): string {
  if (count === 0) return String(plus);
  return `${count}d${faces}${plus > 0 ? "+" : ""}${plus || ""}`;
}

export function averageRoll({ count, faces, plus }: Formula): number {
  return (count * (faces + 1)) / 2 + plus;
}

export function highestRoll({ count, faces, plus }: Formula): number {
  return count * faces + plus;
}

/** The printed plus repeats with the dice. */
export function repeatFormula({ count, faces, plus }: Formula, times: number): Formula {
  return { count: count * times, faces, plus: plus * times };
}
