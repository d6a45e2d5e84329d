/** Parts the values of a book block that sets several creatures side by side. */
import { splitOutside, trimmed } from "../common/text.ts";

const MOST_COLUMNS = 16;

const JOINS_NEXT = /(?:[,+/&:×]|\b(?:or|to|and|by|see|very|fl|sw|br|cl|jp|wb|lawful|chaotic)\.?)$/i;
const JOINS_PREVIOUS = /^(?:[([+/&×,]|-$|\p{Ll}|(?:HD|HP|Evil|Good)\b)/u;

/** Cells with only single spaces between them: each begins with a figure or a capital that continues nothing. */
function spacedCells(text: string): string[] {
  const cells: string[] = [];
  for (const word of splitOutside(text, /\s+/y)) {
    const last = cells.at(-1);
    const joined = last !== undefined && (JOINS_NEXT.test(last) || / -$/.test(last) || JOINS_PREVIOUS.test(word));
    cells.push(joined ? `${cells.pop() ?? ""} ${word}` : word);
  }
  return cells;
}

const filled = (cells: string[]): string[] => cells.map((cell) => cell.trim()).filter(Boolean);

/** Every way in which a row might be parted, the surest first. */
function partings(row: string): string[][] {
  const [line = ""] = trimmed(row, " \n").split("\n");
  const ruled = line.replace(/^[\t|]/, "").split(/[\t|]/);
  return [
    filled(row.split(/[\t|]/)),
    ruled.length > 1 ? ruled.map((cell) => cell.trim()) : [],
    filled(line.split(/[\t|]| {2,}/)),
    filled(row.split(/[\t|\n]/)),
    spacedCells(line),
    spacedCells(row.replaceAll("|", " ")),
  ];
}

/** Undefined where the row cannot be parted into that many cells. */
export function cellsOfRow(row: string, count: number): string[] | undefined {
  const ways = partings(row);
  const padded = ways[1]?.slice(count).every((cell) => !cell) ? ways[1].slice(0, count) : [];
  return [...ways.slice(0, 1), padded, ...ways.slice(2)].find((cells) => cells.length === count);
}

export function isOneCell(row: string): boolean {
  return partings(row).every((cells) => filled(cells).length <= 1);
}

/** How many creatures the rows of plain figures agree on. */
export function columnCount(rows: string[]): number {
  const counts = rows.map((row) => {
    const [ruled = [], ...others] = partings(row);
    const figures = (cells: string[]): boolean =>
      cells.length > 1 && cells.every((cell) => /^-?[\d½¼][^:]*$/.test(cell));
    return (ruled.length > 1 ? ruled : others.find(figures))?.length ?? 1;
  });
  const agreed = counts.find((count) => count > 1 && counts.filter((other) => other === count).length >= 2);
  return agreed && agreed <= MOST_COLUMNS ? agreed : 1;
}

/** The columns' headings, from the lines above the block. */
export function columnNames(lines: string[], count: number): { names: string[]; sure: boolean } | undefined {
  const line = (lines.at(-1) ?? "").trim();
  const ways = [filled(line.split(/[\t|]/)), filled(line.split(/[\t|]| {2,}/)), line.split(/\s+/), spacedCells(line)];
  const exact = ways.find((cells) => cells.length === count);
  if (exact) return { names: exact, sure: true };
  // The corner cell above the labels may hold a title.
  if (ways[0]?.length === count + 1) return { names: ways[0].slice(1), sure: true };
  const stacked = lines.slice(-count);
  const words = line.split(/\s+/);
  const each = words.length / count;
  if (Number.isInteger(each)) {
    return {
      names: Array.from({ length: count }, (_, at) => words.slice(at * each, (at + 1) * each).join(" ")),
      sure: false,
    };
  }
  return stacked.length === count && stacked.every((name) => name.length < 30)
    ? { names: stacked, sure: false }
    : undefined;
}
