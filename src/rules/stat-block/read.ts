/** The importer's one parser, behind both the dialog and the command line. */
import { interpret } from "./interpret.ts";
import { readProse } from "./layout/prose.ts";
import { readSpreadsheet } from "./layout/spreadsheet.ts";
import type { StatBlock } from "./stat-block.ts";
import { plainLines } from "./text.ts";

export const MOST_BYTES = 1024 * 1024;
/** A file in UTF-16 takes two bytes for a letter, so only a larger one is too long whatever it holds. */
export const MOST_FILE_BYTES = MOST_BYTES * 2 + 2;

const STEP = 100;

type ReadingError = "tooLong" | "empty" | "notText" | "noCreature";

export interface Reading {
  creatures: StatBlock[];
  error?: ReadingError;
}

// Node and browsers both have it, but the rules are checked without the types of either.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

function isTooLong(text: string): boolean {
  return text.length > MOST_BYTES || new TextEncoder().encode(text).length > MOST_BYTES;
}

function hasVitals({ armorClass, hitDice, hitPoints, attackBonus }: StatBlock): boolean {
  return [armorClass, hitDice, hitPoints, attackBonus].some((figure) => figure !== null);
}

/** Pauses after every hundred creatures, so that a long text need not freeze the page that is reading it. */
export function* readInSteps(pasted: string): Generator<void, Reading> {
  if (isTooLong(pasted)) return { creatures: [], error: "tooLong" };
  const text = plainLines(pasted);
  if (!text.trim()) return { creatures: [], error: "empty" };
  for (const entriesIn of [readSpreadsheet, readProse]) {
    const creatures: StatBlock[] = [];
    for (const entry of entriesIn(text)) if (creatures.push(interpret(entry)) % STEP === 0) yield;
    if (creatures.some(hasVitals)) return { creatures };
  }
  return { creatures: [], error: pasted.includes("\0") ? "notText" : "noCreature" };
}

export function readStatBlocks(pasted: string): Reading {
  const steps = readInSteps(pasted);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}
