/** Shows that reading takes linear time: four times the text should take about four times as long, whatever it holds. */
import { MOST_BYTES, readStatBlocks } from "../../src/importer/read.ts";

const BLOCK = "Bog Lurker: AC 4; MV 9; HD 5+2; THAC0 15; #AT 3; Dmg 1-4/1-4/2-8; ML 13; XP 650. ";
const HEADINGS = "Name,AC,HD,Move,Damage\n";

/** What each text begins with, and what it then repeats. */
const TEXTS: Record<string, [string, string]> = {
  "blocks on one line": ["", BLOCK],
  "blocks on their own lines": ["", `${BLOCK}\n`],
  "tiny blocks": ["", "AC 1 HD 1\n"],
  "spreadsheet rows": [HEADINGS, "Mite,8,1-1,6,1d3\n"],
  "spreadsheet headings": [HEADINGS, HEADINGS],
  "an unclosed quote": [`${HEADINGS}"`, "a,1\n"],
  "one label": ["", "AC "],
  "one label with values": [BLOCK, "AC 5; "],
  "paragraphs of one label": [BLOCK, "\n\nx\n\nAC 5"],
  "long values": [
    "",
    `A: AC 1; HD 1; Attacks: ${"1 a, ".repeat(400)}; Dmg ${"1-".repeat(900)}; SD ${"immune ".repeat(250)}\n`,
  ],
  "long names": ["", `${"Aa ".repeat(500)}AC 1; HD 1; `],
  prose: [BLOCK, "It lurks in the fen. "],
  spaces: [BLOCK, " "],
  "blank lines": [BLOCK, "\n"],
  brackets: [BLOCK, "("],
  digits: [`${BLOCK}hp `, "1"],
  letters: [BLOCK, "a0"],
};

function milliseconds([start, repeated]: [string, string], length: number): number {
  const text = start.padEnd(length, repeated);
  const began = performance.now();
  readStatBlocks(text);
  return Math.round(performance.now() - began);
}

const rows = Object.entries(TEXTS).map(([name, text]) => {
  const [, quarter, whole] = [16, 4, 1].map((part) => milliseconds(text, MOST_BYTES / part));
  return [name, { "256 kB (ms)": quarter, "1 MB (ms)": whole }] as const;
});
console.table(Object.fromEntries(rows));
