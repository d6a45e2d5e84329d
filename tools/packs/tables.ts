import * as v from "valibot";
import type { Data } from "../../src/rules/core/changes.ts";
import { highestRoll, parseFormula } from "../../src/rules/core/formula.ts";
import { Problem } from "../errors.ts";
import { fields, mapping, matching, pairs, parse, show, text } from "../schemas.ts";
import { stats, type PackContext, type PackDocument } from "./documents.ts";
import { entryFields, idFor } from "./entries.ts";
import { picture, picturePath } from "./pictures.ts";

const FullResultSchema = fields({
  link: v.optional(text),
  name: v.optional(text),
  text: v.optional(text),
  flags: v.optional(mapping),
});
const ResultSchema = v.pipe(
  v.unknown(),
  v.transform((result) => (typeof result === "string" ? { name: result } : result)),
  FullResultSchema,
);
const span = matching(/^\d+(-\d+)?$/, "a total such as 7, or a range such as 2-5");
const TableSchema = fields({
  ...entryFields,
  img: v.optional(picture),
  description: v.optional(text),
  formula: text,
  flags: v.optional(mapping),
  results: pairs(span, ResultSchema),
});

type TotalRange = [low: number, high: number];

function rangeOf(written: string): TotalRange {
  const [low = 0, high = low] = written.split("-").map(Number);
  return [low, high];
}

function totalsOf(written: string, where: string): TotalRange {
  let [least, most] = [0, 0];
  for (const term of written.split("+").map(parseFormula)) {
    if (!term) throw new Problem(`${where}, formula: expected dice such as 1d8+1d12, found ${show(written)}`);
    least += term.count + term.plus;
    most += highestRoll(term);
  }
  return [least, most];
}

/** Each total that the dice can give has exactly one result. */
function checkCover(ranges: TotalRange[], [least, most]: TotalRange, where: string): void {
  let next = least;
  for (const [low, high] of ranges) {
    if (high < low) throw new Problem(`${where}: the range ${low}-${high} runs backwards`);
    if (low < least || high > most) throw new Problem(`${where}: the dice cannot give ${low < least ? low : high}`);
    if (low !== next) throw new Problem(`${where}: ${low < next ? `two results for ${low}` : `no result for ${next}`}`);
    next = high + 1;
  }
  if (next <= most) throw new Problem(`${where}: no result for ${next}`);
}

export function tableDocument(value: unknown, where: string, context: PackContext): PackDocument {
  const { id, name, folder, img, description = "", formula, flags, results } = parse(TableSchema, value, where);
  const { manifest } = context;
  const _id = id ?? context.idOf(name);
  const scoped = (own?: Data): Data => (own ? { [manifest.id]: own } : {});
  const rows = results.map(([key, row]) => ({ ...row, range: rangeOf(key), key }));
  rows.sort((a, b) => a.range[0] - b.range[0]);
  checkCover(
    rows.map(({ range }) => range),
    totalsOf(formula, where),
    where,
  );
  const stored = rows.map((row) => {
    const place = `${where}, results, ${row.key}`;
    const linked = row.link === undefined ? undefined : context.resolveLink(row.link, place);
    if (!linked && !row.name) throw new Problem(`${place}: expected a link or a name`);
    const resultId = idFor(_id, row.key);
    return {
      _id: resultId,
      _key: `!tables.results!${_id}.${resultId}`,
      type: linked ? "document" : "text",
      name: row.name ?? linked?.document.name,
      img: linked?.document.img ?? null,
      description: row.text ?? "",
      documentUuid: linked?.uuid ?? null,
      weight: row.range[1] - row.range[0] + 1,
      range: row.range,
      drawn: false,
      flags: scoped(row.flags),
      _stats: stats(manifest),
    };
  });
  return {
    _id,
    _key: `!tables!${_id}`,
    name,
    img: picturePath(img, "table", manifest.id),
    description,
    formula,
    replacement: true,
    displayRoll: true,
    results: stored,
    folder: context.folderId(folder),
    flags: scoped(flags),
    _stats: stats(manifest),
  };
}
