/** Reads a row of a table, written `4/2/1`. Returns null for anything else. */
export function parseSeries(text: string): number[] | null {
  const cells = text.split("/").map((cell) => cell.trim());
  return cells.length <= 30 && cells.every((cell) => /^-?\d{1,3}$/.test(cell)) ? cells.map(Number) : null;
}

/** A blank row is an empty one. */
export function series(text: string): number[] {
  return parseSeries(text) ?? [];
}

/** How many of the listed levels have been reached. */
export function stepsReached(levels: string, level: number): number {
  return series(levels).filter((step) => step <= level).length;
}
