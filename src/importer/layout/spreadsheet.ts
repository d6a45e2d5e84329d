/** Reads a table with a heading for each field: a CSV, a TSV, or cells copied from a spreadsheet or web page. */
import { dsvFormat } from "d3-dsv";
import { fieldOf, warnInto, type Entry, type StatSlot } from "../common/stat-block.ts";
import { isPause } from "../common/steps.ts";
import { LONGEST_VALUE, oneLine, regular, withoutBrackets } from "../common/text.ts";
import { fold, isFigure, makesCreature, misspeltSlot, slotFor, slotOf } from "./labels.ts";
import { readProse } from "./prose.ts";

const DELIMITERS = ["\t", ",", ";", "|"];
const TABS = dsvFormat("\t");
/** How far down a title and notes may push the headings. */
const HEADING_ROWS = 30;
const SAMPLE = 20_000;
const MOST_COLUMNS = 200;

interface Column {
  label: string;
  key: string;
  slot: StatSlot | undefined;
}

function columnOf(cell: string): Column {
  const label = oneLine(regular(cell.slice(0, 60)));
  const key = fold(withoutBrackets(label));
  // "HD 3" is a value with its label, not a heading.
  const slot = /\p{N}/u.test(label.replace(/thac ?0/i, "")) ? undefined : (slotOf(key) ?? misspeltSlot(key));
  if (slot === "armorClass" && /\basc/i.test(label)) return { label, key, slot: "ascendingAc" };
  const inFeet = slot && fieldOf(slot) === "move" && /\b(?:ft|feet)\b/i.test(label);
  return { label, key, slot: inFeet ? "moveInFeet" : slot };
}

const slotsOf = (cells: string[]): StatSlot[] =>
  cells.slice(0, MOST_COLUMNS).flatMap((cell) => columnOf(cell).slot ?? []);

function isHeading(row: string[]): boolean {
  return !row.some((cell) => /^\s*-?\d/.test(cell)) && makesCreature(slotsOf(row));
}

/** Spreadsheets keep `1-1` from becoming a date with a leading apostrophe or by writing it as a formula. */
function cellText(cell: string): string {
  return oneLine(regular(cell.slice(0, LONGEST_VALUE)).replace(/^\s*(?:="(.*)"\s*$|'(?=[\d+=-]))/, "$1"));
}

function rowEntry(columns: Column[], row: string[], source: string): Entry {
  const entry: Entry = { cells: {}, extras: [], warnings: [], source };
  const warn = warnInto(entry.warnings);
  for (const [index, cell] of row.slice(0, columns.length).entries()) {
    const [column, value] = [columns[index], cellText(cell)];
    if (!column || !value) continue;
    const slot = column.slot && slotFor(column.slot, column.key, value);
    if (slot && slot !== "other" && entry.cells[slot] === undefined) entry.cells[slot] = value;
    else {
      entry.extras.push(column.label ? `${column.label}: ${value}` : value);
      if (slot && isFigure(slot)) warn(fieldOf(slot), "first", value, entry.cells[slot]);
    }
  }
  const unclosedQuote = row.length < columns.length && row.at(-1)?.includes("\n");
  if (unclosedQuote || row.slice(columns.length).some((cell) => cell.trim())) warn("text", "ragged", row.join(", "));
  return entry;
}

/** Without a heading for the names, they are in the first column that has no known heading and holds words. */
function withNames(columns: Column[], rows: string[][]): Column[] {
  if (columns.some(({ slot }) => slot === "name")) return columns;
  const sample = rows.slice(0, HEADING_ROWS);
  const names = columns.findIndex(
    ({ slot }, index) => (!slot || slot === "kinds") && sample.some((row) => /\p{L}{2}/u.test(row[index] ?? "")),
  );
  return columns.map((column, index) => (index === names ? { ...column, slot: "name" } : column));
}

function* rowEntries(text: string, delimiter: string): Generator<Entry | undefined> {
  const rows = dsvFormat(delimiter).parseRows(text);
  const at = rows.findIndex(isHeading);
  const heading = rows[at]?.slice(0, MOST_COLUMNS) ?? [];
  const body = rows.slice(at + 1).filter((row) => row.some((cell) => /[\p{L}\d]/u.test(cell)));
  // The source is kept in one spelling, however the file was saved.
  const line = (row: string[]): string => TABS.formatRow(row.map((cell) => cell.trim())).trimEnd();
  let [columns, top] = [withNames(heading.map(columnOf), body), line(heading).slice(0, LONGEST_VALUE)];
  // Held back, since the rows below it may add to its warnings.
  let previous: Entry | undefined;
  for (const [index, row] of body.entries()) {
    if (isPause(index)) yield;
    if (isHeading(row)) {
      [columns, top] = [withNames(row.slice(0, MOST_COLUMNS).map(columnOf), body), line(row).slice(0, LONGEST_VALUE)];
      continue;
    }
    const entry = rowEntry(columns, row, `${top}\n${line(row)}`);
    const slots = Object.keys(entry.cells) as StatSlot[];
    if (slots.some(isFigure) && !/^(?:grand )?(?:total|sum)s?$/i.test(entry.cells.name ?? "")) {
      if (previous) yield previous;
      previous = entry;
    } else if (previous) warnInto(previous.warnings)("text", "notUsed", oneLine(row.join(" ")));
  }
  if (previous) yield previous;
}

/** Empty where the text is not such a table. */
export function readSpreadsheet(text: string): Iterable<Entry | undefined> {
  const sample = text.slice(0, SAMPLE);
  const samples = DELIMITERS.map((delimiter) => ({ delimiter, rows: dsvFormat(delimiter).parseRows(sample) }));
  const across = samples.find(({ rows }) => rows.slice(0, HEADING_ROWS).some(isHeading));
  if (across) return rowEntries(text, across.delimiter);

  // Headings down the first column make a book block, once its quotes and commas are gone.
  const down = samples.find(({ delimiter, rows }) => {
    const labels = rows.slice(0, HEADING_ROWS * 2).flatMap((row) => (row.length > 1 ? row.slice(0, 1) : []));
    return (delimiter !== "\t" || /(?:^|[\t\n])"/.test(sample)) && delimiter !== "|" && makesCreature(slotsOf(labels));
  });
  if (down) {
    const rows = dsvFormat(down.delimiter).parseRows(text);
    return readProse(rows.map((row) => row.map((cell) => cell.replace(/\s+/g, " ")).join("\t")).join("\n"));
  }
  const aligned = (lines: string): string => lines.replace(/ {2,}/g, "\t").replace(/^\t/gm, "");
  const rows = TABS.parseRows(aligned(sample));
  return rows.slice(0, HEADING_ROWS).some(isHeading) ? rowEntries(aligned(text), "\t") : [];
}
