import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { numberIn } from "../../src/rules/campaign/encounters/number-appearing.ts";

const read = (name) => parse(readFileSync(new URL(`../../packs/encounters/${name}.yaml`, import.meta.url), "utf8"));
const results = [...read("dungeon"), ...read("wilds")].flatMap((table) => Object.values(table.results));

test("there is a table for each dungeon level from 1 to 10", () => {
  expect(read("dungeon").map(({ name }) => name)).toEqual(
    Array.from({ length: 10 }, (_, n) => `Dungeon Level ${n + 1}`),
  );
});

test("every monster has a number that is read as written, and no event is taken for one", () => {
  const monsters = results.filter(({ link }) => String(link).startsWith("monsters/"));
  expect(monsters.length).toBeGreaterThan(200);
  expect(monsters.filter(({ text }) => numberIn(text) !== text)).toEqual([]);
  expect(results.filter((result) => typeof result === "string" && numberIn(result))).toEqual([]);
});
