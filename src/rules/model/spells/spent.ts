import { refusal, type Refusal } from "../../core/refusal.ts";
import { itemsOf } from "../inventory/equipment.ts";
import type { Character } from "../schema/actor.ts";
import type { Spell } from "../schema/items.ts";
import { keyOf } from "../schema/spellcasting.ts";
import { casterOf } from "./access.ts";
import { Allotment } from "./allotment.ts";

// A slot whose spell has been cast stays empty until its owner has rested.

/** One entry for each copy that the actor records as spent. */
export function recordedAsSpent(character: Character): Spell[] {
  return itemsOf(character, "spell").flatMap((spell) => repeated(spell, Math.max(spell.spent, 0)));
}

/** The spent copies that there is room for beside `copies`. */
function beside(character: Character, copies: Spell[], spent: Spell[]): Spell[] {
  if (spent.length === 0) return [];
  const allotment = new Allotment(casterOf(character), copies);
  return spent.filter((spell) => allotment.add(spell));
}

/** One entry for each slot that waits for a rest. A slot that has been refilled by hand waits no longer. */
export function spentCopies(character: Character): Spell[] {
  return beside(character, inMemory(character), recordedAsSpent(character));
}

/** The slots that would still wait if `copies` were all that is in memory. */
export function stillSpent(character: Character, copies: Spell[]): Spell[] {
  return beside(character, copies, spentCopies(character));
}

export function whyUnrested(character: Character, copies: Spell[]): Refusal | null {
  return stillSpent(character, copies).length < spentCopies(character).length ? refusal("slotsSpent") : null;
}

/** As much of a day's list as can be studied with no further rest. What has been cast is the first to be left out. */
export function withoutSpent(character: Character, copies: Spell[]): Spell[] {
  const [spent, left] = [spentCopies(character), [...copies]];
  for (const spell of spent) {
    const index = left.findIndex((each) => keyOf(each) === keyOf(spell));
    if (index >= 0) left.splice(index, 1);
  }
  const allotment = new Allotment(casterOf(character), spent);
  return left.filter((spell) => allotment.add(spell));
}

/** `spent` has an entry for each copy. */
export function recordSpent(character: Character, spent: Spell[]): void {
  for (const spell of itemsOf(character, "spell"))
    if (spell.spent) spell.spent = spent.filter((each) => each === spell).length;
}

/** Minor magic is either prepared or not, so it never has a second copy. */
export function repeated(spell: Spell, copies: number): Spell[] {
  return Array<Spell>(spell.level === 0 ? Math.min(copies, 1) : copies).fill(spell);
}

/** One entry for each copy that is in memory now. */
export function inMemory(character: Character): Spell[] {
  return itemsOf(character, "spell").flatMap((spell) => repeated(spell, spell.memorized));
}
