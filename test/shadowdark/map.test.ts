import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (file) => readFileSync(new URL(file, import.meta.url), "utf8");

/** The names given to `test`, to `test.each(…)`, and to its cases where they open with one. A file that skips any has none. */
function testsIn(file) {
  const names = read(file).matchAll(/(?:\btest\(|\)\(|^\s*\[)\s*"([^"]+)",/gm);
  return /\.(skip|todo)\b/.test(read(file)) ? [] : [...names].map(([, name]) => name);
}

test("every rule in the README names a test that exists", () => {
  const rows = read("README.md")
    .split("\n")
    .filter((line) => line.startsWith("|") && !/^\| (Rule |-)/.test(line));
  const missing = rows.filter((row) => {
    const [, file, name] = /`(\S+)` +\| `(.+)` +\|$/.exec(row) ?? [];
    return !file || !testsIn(file).includes(name);
  });
  expect(rows.length).toBeGreaterThan(80);
  expect(missing).toEqual([]);
});
