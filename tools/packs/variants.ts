/** `variants`: a table that makes several entries of one, each with its own value in place of every `$name`. */
import { isData, type Data } from "../../src/rules/core/changes.ts";
import { Problem } from "../errors.ts";
import { keyOf, mapping, parse } from "../schemas.ts";

/** One variant's value under a name. Null is a blank. */
type Cell = (name: unknown) => unknown;

const WHOLE_VALUE = /^\$([a-z]\w*)$/;
const WITHIN_TEXT = /( ?)\$([a-z]\w*|\$)/g;

function filledText(written: string, cell: Cell, where: string): unknown {
  const whole = WHOLE_VALUE.exec(written)?.[1];
  if (whole) return cell(whole) ?? undefined;
  return written.replace(WITHIN_TEXT, (_match, space: string, name: string) => {
    const value = name === "$" ? name : cell(name);
    if (value === null) return "";
    if (typeof value === "string" || typeof value === "number") return `${space}${value}`;
    throw new Problem(`${where}: $${name} stands within text, so it must be text or a number`);
  });
}

/** Undefined for what this variant leaves out. */
function filled(written: unknown, cell: Cell, where: string): unknown {
  if (typeof written === "string") return filledText(written, cell, where);
  if (Array.isArray(written))
    return written.map((each) => filled(each, cell, where)).filter((each) => each !== undefined);
  if (!isData(written)) return written;
  const { onlyWith, ...rest } = written;
  if (onlyWith !== undefined && cell(onlyWith) === null) return undefined;
  const properties = Object.entries(rest).map(([key, value]) => [key, filled(value, cell, where)]);
  return Object.fromEntries(properties.filter(([, value]) => value !== undefined));
}

function countOf(table: Data, where: string): number {
  const lists = Object.entries(table).filter((pair): pair is [string, unknown[]] => Array.isArray(pair[1]));
  const [first, { length }] = lists[0] ?? ["", []];
  if (length === 0) throw new Problem(`${where}: expected a list with a value for each variant`);
  const odd = lists.find(([, values]) => values.length !== length);
  if (odd) throw new Problem(`${where}: ${odd[0]} has ${odd[1].length} values, but ${first} has ${length}`);
  return length;
}

/** An entry with no table is its own only variant. */
export function variantsOf({ variants, ...entry }: Data, where: string): unknown[] {
  if (variants === undefined) {
    const lacking: Cell = (name) => {
      throw new Problem(`${where}: $${String(name)} needs a table of variants (write $$ for a dollar sign)`);
    };
    return [filled(entry, lacking, where)];
  }
  const place = `${where}, variants`;
  const table = parse(mapping, variants, place);
  const known = keyOf(table, "name");
  const unused = new Set(Object.keys(table));
  const entries = Array.from({ length: countOf(table, place) }, (_, index) => {
    const cell: Cell = (written) => {
      const name = parse(known, written, place);
      const values = table[name];
      unused.delete(name);
      return Array.isArray(values) ? values[index] : values;
    };
    return filled(entry, cell, where);
  });
  if (unused.size > 0) throw new Problem(`${place}: nothing uses $${[...unused].join(" or $")}`);
  return entries.filter((each) => each !== undefined);
}
