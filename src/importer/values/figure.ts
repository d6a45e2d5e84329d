/** What the readers of single figures share. */
import type { StatField, Warn } from "../common/stat-block.ts";

const MONTH = "(?:jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}";
const DATE = new RegExp(
  `^(?:\\d\\d?[-/. ]+${MONTH}(?:[-/ ]\\d+)?|${MONTH}[-/. ]+\\d+|\\d{4}-\\d\\d-\\d\\d(?:[ T].*)?|\\d\\d?[/.]\\d\\d?[/.](?:19|20)\\d\\d)$`,
  "i",
);
const LOOKALIKES: Partial<Record<string, string>> = { l: "1", I: "1", O: "0", o: "0", S: "5", B: "8" };
const digits = (text: string): string => text.replace(/[lIOoSB]/g, (letter) => LOOKALIKES[letter] ?? letter);

/** Letters that a scanner took digits for: `ld4`, `1O`, `l-6`, or a whole short value such as `IS`. */
function mend(text: string, whole: boolean): string {
  const mended = text.replace(
    /(?<![\p{L}\d'])(?:[\dlIO]+(?:(?:d| ?[+-] ?)[\dlIO]+)*|\d[oS])(?![\p{L}\d])/gu,
    (figure) => (/[\dd+-]/.test(figure) ? digits(figure) : figure),
  );
  return whole ? mended.replace(/^-?(?:[lI][lIOSB]?|[OS])(?![\p{L}\d])/u, digits) : mended;
}

/** A value made ready for reading. Null where there is none, or a spreadsheet has left a date or an error. */
export function prepared(field: StatField, value: string | undefined, warn: Warn): string | null {
  if (value === undefined) return null;
  const isError = /^#[A-Z]/.test(value);
  if (isError || DATE.test(value)) {
    warn(field, isError ? "unread" : "date", value);
    return null;
  }
  const text = value
    .slice(0, field === "attacks" ? undefined : 400)
    .replace(/<\/?[a-z]+>|(?<=\d)\*+(?!\d)|[†‡¹²³]/gi, "")
    .replace(/(\d)([½¼¾⅓⅛])/g, "$1 $2")
    .normalize("NFKC")
    .replaceAll("⁄", "/")
    .replace(/-{2,}/g, "-")
    .replace(/^(-?\d+)[.,]0{1,2}$/, "$1")
    .replace(/^-?\d(?:\.\d+)?e[+-]?\d\d?$/i, (number) => String(Number(number)))
    .trim();
  // A spreadsheet's accounting formats write -2 as (2) or 2-.
  const signed =
    field === "armorClass" || field === "attackBonus" ? text.replace(/^\((\d+)\)$|^(\d+)-$/, "-$1$2") : text;
  const mended = mend(signed, field !== "xp" && field !== "damage");
  if (mended !== text) warn(field, "mended", value, mended);
  return mended;
}

/** The first row of a small table, as in "3-4 HD: 17; 5-6 HD: 15" or "Worker: 2; Warrior: 3". */
export function firstKeyed(text: string): string {
  const keyed =
    /^(?:[a-z ]{1,20}: ?(?=[\d+ -]+HD:))?[^:;()]{0,40}[a-z][^:;()]{0,12}: ?(?=\S)|^[\d+ -]+(?:HD|hit dice) ?[=(]? ?(?=\d)/i.exec(
      text,
    );
  return text.slice(keyed?.[0].length ?? 0);
}

/** The first whole number, which is negative only if its dash joins nothing before it. */
export function firstInteger(text: string): number | null {
  const match = /(?:(?<![\p{L}\d])(-) ?)?(\d+)/u.exec(text);
  return match ? Number(match[2]) * (match[1] ? -1 : 1) + 0 : null;
}

export function countOfNumbers(text: string): number {
  return text.match(/\d+/g)?.length ?? 0;
}

/** Passes a figure that the data model can hold, and reports any other. */
export function within(
  field: StatField,
  text: string | undefined,
  value: number | null,
  [least, most]: [number, number],
  warn: Warn,
): number | null {
  if (value !== null && value >= least && value <= most) return value;
  warn(field, "unread", text);
  return null;
}
