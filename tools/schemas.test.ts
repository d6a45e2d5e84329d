import * as v from "valibot";
import { expect, test } from "vitest";
import { subcommand, switchFlag, textFlag, wholeFlag } from "./command-line.ts";
import { fields, list, pairs, parse, text, whole } from "./schemas.ts";

const Shop = fields({ name: text, stock: v.optional(pairs(text, list(fields({ cost: whole(0) }))), {}) });

test.each([
  [[], "a.yaml: expected keys with values, found []"],
  [{}, "a.yaml, name: expected text, found nothing"],
  [{ nmae: "Inn" }, 'a.yaml: unknown key "nmae" (expected one of name, stock)'],
  [{ name: "Inn", constructor: 1 }, 'a.yaml: unknown key "constructor"'],
  [{ name: "Inn", stock: { " ": [] } }, 'a.yaml, stock: expected text, found " "'],
  [
    { name: "Inn", stock: { ale: [{ cost: 1 }, { cost: 0.5 }] } },
    "a.yaml, stock, ale 2, cost: expected a whole number from 0 up, found 0.5",
  ],
])("the fault in %j is named with its path", (written, message) => {
  expect(() => parse(Shop, written, "a.yaml")).toThrow(message);
});

test("an author's keys are all kept, in the order written", () => {
  const { stock } = parse(Shop, { name: "Inn", stock: { prototype: [], ale: [] } }, "a.yaml");
  expect(stock.map(([key]) => key)).toEqual(["prototype", "ale"]);
});

test("flags arrive typed and with their defaults, or are refused with the usage line", async () => {
  const seen = [];
  const flags = { count: v.optional(wholeFlag(1, 9), "2"), quiet: switchFlag, out: textFlag };
  const tool = subcommand({ synopsis: "[FLAGS]", help: "", flags, run: (values) => seen.push(values) });
  await tool.run("tool", []);
  await tool.run("tool", ["--quiet", "--count", "9", "--out", "7"]);
  expect(seen).toEqual([
    { count: 2, quiet: false },
    { count: 9, quiet: true, out: "7" },
  ]);
  await expect(tool.run("tool", ["--count", "0x3"])).rejects.toThrow(
    '--count: expected a whole number from 1 to 9, found "0x3"\nUsage: tool [FLAGS]',
  );
});
