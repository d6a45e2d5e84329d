/** The importer's one parser, behind both the dialog and the command line. */
import { interpret } from "./interpret.ts";
import { readProse } from "./layout/prose.ts";
import { readSpreadsheet } from "./layout/spreadsheet.ts";
import type { StatBlock } from "./stat-block.ts";
import { plainLines } from "./text.ts";

export const MOST_BYTES = 1024 * 1024;
/** A file in UTF-16 takes two bytes for a letter, so only a larger one is too long whatever it holds. */
export const MOST_FILE_BYTES = MOST_BYTES * 2 + 2;

export type ReadingError = "tooLong" | "empty" | "notText" | "noCreature";

export interface Reading {
  creatures: StatBlock[];
  error?: ReadingError;
}

function isTooLong(text: string): boolean {
  if (text.length > MOST_BYTES) return true;
  let bytes = 0;
  for (const character of text) {
    const code = character.codePointAt(0) ?? 0;
    bytes += 1 + [0x7f, 0x7ff, 0xffff].filter((most) => code > most).length;
  }
  return bytes > MOST_BYTES;
}

function hasVitals({ armorClass, hitDice, hitPoints, attackBonus }: StatBlock): boolean {
  return [armorClass, hitDice, hitPoints, attackBonus].some((figure) => figure !== null);
}

export function readStatBlocks(pasted: string): Reading {
  if (isTooLong(pasted)) return { creatures: [], error: "tooLong" };
  const text = plainLines(pasted);
  if (!text.trim()) return { creatures: [], error: "empty" };
  const rows = readSpreadsheet(text)?.map(interpret);
  const creatures = rows?.some(hasVitals) ? rows : readProse(text).map(interpret);
  if (creatures.some(hasVitals)) return { creatures };
  return { creatures: [], error: pasted.includes("\0") ? "notText" : "noCreature" };
}
