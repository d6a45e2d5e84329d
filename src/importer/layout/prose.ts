/** Turns labelled text, vertical or inline, into one entry for each creature. */
import { fieldOf, warnInto, type Entry, type StatSlot } from "../common/stat-block.ts";
import { LONGEST_VALUE, oneLine, regular } from "../common/text.ts";
import { withoutAsides } from "./asides.ts";
import { findBlocks } from "./blocks.ts";
import { cellsOfRow, columnCount, columnNames, isOneCell } from "./columns.ts";
import { extentOf, valueEnd } from "./extent.ts";
import { findHeading, tidyName, type Heading } from "./heading.ts";
import { findMarks, type Mark } from "./marks.ts";
import { placeStrays, readBareColumn } from "./unlabelled.ts";

interface Row {
  mark: Mark;
  raw: string;
}

function put(entry: Entry, { slot, label, mended }: Mark, value: string): void {
  if (slot !== "other") entry.cells[slot] = value;
  else if (value) entry.extras.push(`${label}: ${value}`);
  if (mended && slot !== "other") warnInto(entry.warnings)(fieldOf(slot), "mended", label, value);
}

/** Copying from a PDF often gives all the labels first and then all the values, one to a line. */
function unstacked(rows: Row[]): Row[] {
  const lines = (rows.at(-1)?.raw ?? "").split("\n").filter((line) => line.trim());
  if (rows.length < 4 || rows.slice(0, -1).some(({ raw }) => raw.trim())) return rows;
  if (lines.length < rows.length) return rows;
  const extra = lines.slice(rows.length).join("\n");
  return rows.map(({ mark }, index) => ({
    mark,
    raw: `${lines[index] ?? ""}${index === rows.length - 1 ? `\n\n${extra}` : ""}`,
  }));
}

function singleEntry(rows: Row[], heading: Heading, source: string): Entry {
  const entry: Entry = { cells: { name: heading.name }, extras: [], warnings: [], source };
  const strays = rows.flatMap(({ mark, raw }, index) => {
    const extent = extentOf(mark.slot, raw, index === rows.length - 1);
    put(entry, mark, extent.value);
    return extent.strays;
  });
  const labelled = rows.some(({ mark }) => mark.slot === "name");
  if (heading.guessed && !labelled) warnInto(entry.warnings)("name", "assumed", "", heading.name);
  placeStrays(entry, heading.strays ?? [], strays);
  return entry;
}

function columnEntries(rows: Row[], count: number, heading: Heading, source: string): Entry[] {
  const { names, sure } = columnNames(heading.lines, count) ?? {};
  const parted = rows.map(({ mark, raw }) => {
    const row = raw.slice(0, valueEnd(raw));
    const [line = ""] = row.trim().split("\n");
    const cells = cellsOfRow(row, count);
    const whole = oneLine(row);
    // Lines below a row that parts cleanly are the ends of wrapped cells, and nothing says whose.
    const lost =
      cells && oneLine(cells.join(" ")).length < whole.length - count ? oneLine(row.trim().slice(line.length)) : "";
    return { mark, cells, whole, lost, shared: !cells && isOneCell(row) };
  });
  return Array.from({ length: count }, (_, column) => {
    const entry: Entry = { cells: { name: tidyName(names?.[column] ?? "") }, extras: [], warnings: [], source };
    const warn = warnInto(entry.warnings);
    if (!names && heading.name && !rows.some(({ mark }) => mark.slot === "name")) {
      entry.cells.name = `${heading.name} (${column + 1})`;
      warn("name", "columns", heading.name);
    }
    if (names && !sure) warn("name", "assumed", "", entry.cells.name);
    for (const { mark, cells, whole, lost, shared } of parted) {
      if (cells || shared) put(entry, mark, cells ? oneLine(cells[column] ?? "") : whole);
      if (mark.slot === "other") continue;
      if (shared && whole) warn(fieldOf(mark.slot), "assumed", whole, whole);
      else if (!cells && whole) warn(fieldOf(mark.slot), "columns", whole);
      else if (lost) warn(fieldOf(mark.slot), "notUsed", lost);
    }
    return entry;
  });
}

const PLAIN_FIGURES: readonly StatSlot[] = [
  "armorClass",
  "hitDice",
  "thac0",
  "move",
  "speed",
  "attacks",
  "xp",
  "hitPoints",
];

/** An undefined entry is only a pause. */
export function* readProse(source: string): Generator<Entry | undefined> {
  const text = regular(source);
  const blocks = yield* findBlocks(text, withoutAsides(text, yield* findMarks(text)));
  if (blocks.length === 0) yield* readBareColumn(text, source);
  const headingOf = (index: number): Heading => {
    const [from, first] = [blocks[index - 1]?.at(-1)?.end ?? 0, blocks[index]?.[0]];
    if (first && first.slot !== "name") return findHeading(text, from, first.start);
    return { name: "", start: first?.start ?? text.length, guessed: false, lines: [] };
  };
  let next = headingOf(0);
  for (const [index, marks] of blocks.entries()) {
    const heading = next;
    next = headingOf(index + 1);
    const rows = unstacked(
      marks.map((mark, at) => {
        const stop = Math.min(marks[at + 1]?.start ?? next.start, mark.end + LONGEST_VALUE);
        return { mark, raw: text.slice(mark.end, stop) };
      }),
    );
    const own = source.slice(index === 0 ? 0 : heading.start, next.start).trim();
    const figures = rows.filter(
      ({ mark }, at) => PLAIN_FIGURES.includes(mark.slot) && mark.startsLine && (marks[at + 1]?.startsLine ?? true),
    );
    const count = columnCount(figures.map(({ raw }) => raw.slice(0, valueEnd(raw))));
    yield* count > 1 ? columnEntries(rows, count, heading, own) : [singleEntry(rows, heading, own)];
  }
}
