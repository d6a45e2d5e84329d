/** Decides where a label's value stops and other text begins. */
import { fieldOf, type StatSlot } from "../common/stat-block.ts";
import { LONGEST_VALUE, oneLine, splitOutside } from "../common/text.ts";

/** Values that are sentences or lists, and so run on over lines and semicolons. */
const WORDY: readonly StatSlot[] = [
  "specialAttacks",
  "specialDefenses",
  "special",
  "powers",
  "notes",
  "other",
  "weapon",
];
/** Values that may be lists of figures with semicolons between. */
const LISTED: readonly StatSlot[] = ["attacks", "damage", "saves", "treasure"];

interface Extent {
  value: string;
  /** What followed it before the next label. */
  strays: string[];
}

/** Where the paragraph ends, or the bracket that the whole block stands in. */
export function valueEnd(text: string): number {
  const first = Math.max(text.search(/[^\s|]/), 0);
  const paragraph = text.slice(first).search(/\n[ \t]*\n/);
  const end = paragraph < 0 ? text.length : first + paragraph;
  let depth = 0;
  for (const { 0: sign, index } of text.slice(0, end).matchAll(/[()[\]]/g)) {
    depth += "([".includes(sign) ? 1 : -1;
    if (depth < 0) return index;
  }
  return end;
}

function continuesValue(slot: StatSlot, value: string, line: string, isLast: boolean): boolean {
  const unclosed = value.split("(").length > value.split(")").length;
  if (!/[\p{L}\d½¼]/u.test(value) || unclosed || /(?:[,/+&-]|\b(?:or|and|by|to))$/i.test(value)) return true;
  if (slot === "notes" || line.startsWith("HD:")) return true;
  if (/^\p{Lu}[\p{L} ./]{1,24}:(?! *[\d-])/u.test(line)) return false;
  if (!/^\p{Lu}/u.test(line) || /^(?:fl|sw|br|cl)\w* ?\d/i.test(line)) return true;
  if (isLast) return WORDY.includes(slot) && !value.endsWith(".") && line.includes(";");
  return WORDY.includes(slot) || !/[\d:]/.test(line);
}

export function extentOf(slot: StatSlot, raw: string, isLast: boolean): Extent {
  const text = raw.slice(0, LONGEST_VALUE);
  const end = valueEnd(text);
  const lines = text.slice(0, end).split("\n");
  let kept = lines.shift() ?? "";
  while (lines.length > 0) {
    const line = (lines[0] ?? "").replace(/^[\s|]+/, "");
    if (line && !continuesValue(slot, kept.trimEnd(), line, isLast)) break;
    kept += `\n${lines.shift() ?? ""}`;
  }
  const after = [lines.join("\n"), text.slice(end + 1)];
  if (WORDY.includes(slot)) return { value: oneLine(kept), strays: worthReading(after) };

  const [value = "", ...parts] = splitOutside(kept, /;|(?<=[\w)]\.) +(?=\p{Lu}\p{Ll}* \p{Ll})/uy);
  const belongs = (part: string): boolean =>
    LISTED.includes(slot) || /:\s*\d|^\+/.test(part) || (fieldOf(slot) === "move" && /^[a-z]{2,}\.? ?\d/i.test(part));
  const list = [value, ...parts.filter(belongs)].join("; ");
  return { value: oneLine(list), strays: worthReading([...parts.filter((part) => !belongs(part)), ...after]) };
}

function worthReading(parts: string[]): string[] {
  return parts.map(oneLine).filter((part) => /[\p{L}\d]{2}|\d|^[A-Z]$/u.test(part.replace(/<\/?\w+>/g, "")));
}
