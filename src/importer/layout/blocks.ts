/** Sorts a text's labels into creatures. */
import type { StatSlot } from "../common/stat-block.ts";
import { isPause, type Steps } from "../common/steps.ts";
import { isFigure, makesCreature } from "./labels.ts";
import type { Mark } from "./marks.ts";

/** Labels that close a block and never open one. */
const CLOSING: readonly StatSlot[] = [
  "xp",
  "levelXp",
  "morale",
  "damage",
  "specialAttacks",
  "specialDefenses",
  "notes",
];
const NEAR = 200;

const between = (text: string, a: Mark, b: Mark): string => text.slice(a.end, b.start);

/** A value, then a blank line or a closing bracket, then more words: a heading or prose stands between the two. */
function isInterrupted(text: string, a: Mark, b: Mark): boolean {
  const gap = between(text, a, b);
  const [, ...rest] = gap.trimStart().split(/\n[ \t|]{0,80}\n/);
  return rest.some((paragraph) => /\p{L}/u.test(paragraph)) || (gap.length > NEAR * 2 && !b.startsLine);
}

/** "3-4 HD: 17" is a row of a small table inside another value. */
function isTableKey(text: string, previous: Mark, mark: Mark): boolean {
  if (mark.slot !== "hitDice" || !/\d\+? ?$/.test(text.slice(Math.max(mark.start - 3, 0), mark.start))) return false;
  return text.slice(mark.start, mark.end).includes(":") || !between(text, previous, mark).includes("\n");
}

/** In "Hit Dice: 1-4 hp 3+3", hp is the unit of what precedes it, and the next column follows. */
function isUnit(text: string, previous: Mark, mark: Mark): boolean {
  if (mark.slot !== "hitPoints" || previous.slot !== "hitDice" || mark.startsLine) return false;
  const before = text.slice(Math.max(mark.start - 4, 0), mark.start);
  const inBook = previous.startsLine && previous.label.length > 3;
  return (
    !text.slice(mark.start, mark.end).includes(":") &&
    (/\d[-d][2-9] $/.test(before) || (inBook && /\s[12] $/.test(before)))
  );
}

const OPENING: readonly StatSlot[] = ["armorClass", "ascendingAc", "hitDice", "hitPoints", "intelligence", "alignment"];

/** "Name:" or "Name (" stands straight before a label, at the start of a line or a sentence. */
function isTitled(text: string, previous: Mark, mark: Mark): boolean {
  const gap = between(text, previous, mark).trimStart().slice(-80);
  return OPENING.includes(mark.slot) && /(?:\n|\. ) ?(?:\d+ )?\p{Lu}[\p{L} ,'()\d-]*[:([] *$/u.test(gap);
}

/** One repeated label may be a remark, as in "its head is AC 2". A new creature repeats several in a row. */
function beginsAgain(marks: Mark[], index: number, seen: Set<string>, text: string): boolean {
  const [mark, ...following] = marks.slice(index, index + 5);
  if (!mark) return false;
  const [before, after] = [marks[index - 1], following[0]];
  const named =
    before && after && isFigure(after.slot) && after.start - mark.end < NEAR && isHeaded(text, before, mark);
  if (mark.slot === "name" || (named && isFigure(mark.slot) && after.identity !== mark.identity)) return true;
  let previous = mark;
  for (const next of following) {
    if (next.identity === mark.identity || next.start - previous.end > NEAR) return false;
    if (isInterrupted(text, previous, next) || (!mark.startsLine && isHeaded(text, previous, next))) return false;
    if (seen.has(next.identity)) return true;
    if (!mark.startsLine && CLOSING.includes(next.slot) && previous === mark) return false;
    previous = next;
  }
  return false;
}

/** What looks like a name begins a line between two labels. */
function isHeaded(text: string, previous: Mark, mark: Mark): boolean {
  const gap = between(text, previous, mark).trimStart().slice(-NEAR);
  return /\n[ #]*(?:\d+ )?\p{Lu}[\p{L} ,'()\d-]*(?:[:([] *|\n\s*)$/u.test(gap);
}

/** A creature may open with labels that the one before it lacked. Returns how many of the last marks are its own. */
function strayOpeners(text: string, block: Mark[], repeat: Mark): number {
  let mark = repeat;
  for (let count = 0; count < Math.min(block.length - 1, 10); count += 1) {
    const previous = block[block.length - 1 - count];
    if (!previous) break;
    if (isHeaded(text, previous, mark) || mark.slot === "name") return count;
    if (CLOSING.includes(previous.slot) || previous.identity === repeat.identity) break;
    mark = previous;
  }
  return 0;
}

/** Labels that follow one another with nothing but their values between. */
function* runsOf(text: string, marks: Mark[]): Steps<Mark[][]> {
  const runs: Mark[][] = [];
  let seen = new Set<string>();
  let previous: Mark | undefined;
  let lineEnd = 0;
  const begin = (run: Mark[]): void => {
    runs.push(run);
    seen = new Set(run.map(({ identity }) => identity));
  };
  for (const [index, mark] of marks.entries()) {
    if (isPause(index)) yield;
    const [run, before] = [runs.at(-1), previous];
    previous = mark;
    const last = run?.at(-1);
    // A line of notes runs to its end, whatever words it holds.
    if (last?.slot === "notes" && last.startsLine && mark.start < lineEnd) continue;
    if (mark.slot === "notes" && mark.startsLine) lineEnd = (text.indexOf("\n", mark.end) + 1 || text.length + 1) - 1;
    if (!run || !before || isInterrupted(text, before, mark)) begin([mark]);
    else if (isTitled(text, before, mark) && isCreature(run)) begin([mark]);
    else if (!seen.has(mark.identity)) {
      if (last?.slot === "notes" && !mark.startsLine && !isFigure(mark.slot)) continue;
      if (last && isUnit(text, last, mark)) continue;
      run.push(mark);
      seen.add(mark.identity);
    } else if (!isTableKey(text, before, mark) && beginsAgain(marks, index, seen, text)) {
      begin([...run.splice(run.length - strayOpeners(text, run, mark)), mark]);
    }
  }
  return runs;
}

const isCreature = (marks: Mark[]): boolean => makesCreature(marks.map(({ slot }) => slot));

/** Whether a run is the rest of a block that a page break or an unknown line has cut in two. */
function continues(text: string, block: Mark[], run: Mark[]): boolean {
  const [last, first] = [block.at(-1), run[0]];
  if (!last || !first?.startsLine || first.start - last.end > NEAR * 2) return false;
  if (run.some(({ identity }) => block.some((mark) => mark.identity === identity))) return false;
  const opensLikeCreature = isCreature(block) && isCreature(run) && isHeaded(text, last, first);
  return !opensLikeCreature || block.every(({ startsLine }) => startsLine);
}

export function* findBlocks(text: string, marks: Mark[]): Steps<Mark[][]> {
  const blocks: Mark[][] = [];
  for (const [index, run] of (yield* runsOf(text, marks)).entries()) {
    if (isPause(index)) yield;
    const block = blocks.at(-1);
    if (block && continues(text, block, run)) block.push(...run);
    else blocks.push(run);
  }
  // Beside a real block, two figures in a sentence are a remark about it.
  const creatures = blocks.filter(isCreature);
  const stated = creatures.filter((block) => block.length > 2 || !block[0]?.inSentence);
  return stated.length > 0 ? stated : creatures;
}
