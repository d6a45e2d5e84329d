/** The importer's one parser, behind both the dialog and the command line. */
import type { StatBlock } from "./common/stat-block.ts";
import type { Steps } from "./common/steps.ts";
import { plainLines } from "./common/text.ts";
import { interpret } from "./interpret.ts";
import { readProse } from "./layout/prose.ts";
import { readSpreadsheet } from "./layout/spreadsheet.ts";

export const MOST_BYTES = 1024 * 1024;
/** A file in UTF-16 takes two bytes for a letter, so only a larger one is too long whatever it holds. */
export const MOST_FILE_BYTES = MOST_BYTES * 2 + 2;

type ReadingError = "tooLong" | "empty" | "notText" | "lostCharacter" | "noCreature";

export interface ReadResult {
  creatures: StatBlock[];
  error?: ReadingError;
  /** The line that the error is on, counted from 1. */
  line?: number;
}

// Node and browsers both have it, but the rules are checked without the types of either.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

function isTooLong(text: string): boolean {
  return text.length > MOST_BYTES || new TextEncoder().encode(text).length > MOST_BYTES;
}

function hasVitals({ armorClass, hitDice, hitPoints, attackBonus }: StatBlock): boolean {
  return [armorClass, hitDice, hitPoints, attackBonus].some((figure) => figure !== null);
}

/** Pauses often, so that a long text need not freeze the page that is reading it. */
export function* readInSteps(pasted: string): Steps<ReadResult> {
  if (isTooLong(pasted)) return { creatures: [], error: "tooLong" };
  const text = plainLines(pasted);
  if (!text.trim()) return { creatures: [], error: "empty" };
  const unread = pasted.includes("\0") ? "notText" : undefined;
  // A decoder leaves this sign for what it could not read. That may have been a ½ or a minus, so no figure is safe.
  const lost = text.indexOf("\ufffd");
  if (lost >= 0)
    return { creatures: [], error: unread ?? "lostCharacter", line: text.slice(0, lost).split("\n").length };
  for (const entriesIn of [readSpreadsheet, readProse]) {
    const creatures: StatBlock[] = [];
    for (const entry of entriesIn(text)) {
      if (entry) creatures.push(interpret(entry));
      yield;
    }
    if (creatures.some(hasVitals)) return { creatures };
  }
  return { creatures: [], error: unread ?? "noCreature" };
}

export function readStatBlocks(pasted: string): ReadResult {
  const steps = readInSteps(pasted);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}
