import { existsSync, mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, test } from "vitest";
import { remove, writeFiles } from "../../tools/files.ts";
import { runTool } from "../build/run-tool.ts";
import { CSV, INLINE } from "./reading.ts";

const folder = mkdtempSync(path.join(tmpdir(), "convert-"));
afterAll(() => remove(folder));

const FAIRY = "Name,AC,HD\r\nFée,6,½\r\n";
const FILES = {
  "plain.txt": INLINE,
  "unicode.txt": Buffer.from(`\ufeff${INLINE}\r\n`, "utf16le"),
  "fen.csv": CSV,
  "excel.csv": Buffer.from(FAIRY, "latin1"),
  "excel-utf-8.csv": `\ufeff${FAIRY}`,
  "prose.txt": "Nothing lives here.",
  "huge.txt": INLINE.repeat(30_000),
};
writeFiles(folder, FILES);

const convert = (...args: string[]) => runTool("convert", args, { from: folder });

test("the summary has a line for each file, and a bad file does not stop the rest", () => {
  const { stdout, status } = convert("--summary", "absent.txt", "prose.txt", "huge.txt", "plain.txt", "unicode.txt");
  const lines = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const lurker = {
    ...{ name: "Bog Lurker", armorClass: 16, attackBonus: 5, hitDice: "5+2", move: 9, hitPoints: 27 },
    ...{ attacks: 3, morale: 13, xp: 1400, warnings: [expect.stringMatching(/^Damage: .*two claws and a bite/)] },
  };
  expect(lines).toEqual([
    { file: "absent.txt", creatures: [], error: "No such file." },
    { file: "prose.txt", creatures: [], error: expect.stringContaining("No stat block") },
    { file: "huge.txt", creatures: [], error: expect.stringContaining("1 MB") },
    { file: "plain.txt", creatures: [lurker] },
    { file: "unicode.txt", creatures: [lurker] },
  ]);
  expect(status).toBe(1);
});

test("Excel's plain CSV is refused with how to save it, and its CSV UTF-8 is read", () => {
  const lines = convert("--summary", "excel.csv", "excel-utf-8.csv").stdout.trim().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { creatures: [], error: expect.stringMatching(/^Line 2 .*CSV UTF-8/) },
    { creatures: [{ name: "Fée", hitDice: "1/2" }] },
  ]);
});

test("actors go to standard output, and warnings to standard error", () => {
  const { stdout, stderr, status } = convert("fen.csv");
  expect(JSON.parse(stdout)).toMatchObject([
    { name: "Bog Lurker", type: "monster" },
    { name: "Mite, Reed", system: { armorClass: 12 } },
  ]);
  expect(stderr).toContain("fen.csv: Mite, Reed: Size: not given");
  expect(status).toBe(0);
});

test("--out writes a file for each actor, and overwrites none", () => {
  const written = convert("--out", "actors", "plain.txt", "fen.csv").stdout.trim().split("\n");
  expect(written.map((file) => path.basename(file))).toEqual([
    "bog-lurker.json",
    "bog-lurker-2.json",
    "mite-reed.json",
  ]);
  expect(JSON.parse(readFileSync(path.join(folder, written[0]), "utf8")).system.sourceText).toBe(INLINE);
});

test("--out makes no folder for nothing, and says when it names a file", () => {
  expect(convert("--out", "empty", "prose.txt").status).toBe(1);
  expect(existsSync(path.join(folder, "empty"))).toBe(false);
  expect(convert("--out", "fen.csv", "plain.txt").stderr).toContain("fen.csv is a file, not a folder");
});

test("the file - is standard input", () => {
  const { stdout } = runTool("convert", ["--summary", "-"], { input: INLINE });
  expect(JSON.parse(stdout)).toMatchObject({ file: "-", creatures: [{ name: "Bog Lurker" }] });
});
