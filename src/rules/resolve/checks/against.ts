import { rollKept, type Circumstance } from "../../core/advantage.ts";
import { part, total, type Part } from "../../core/parts.ts";
import type { Rule } from "../../core/roll.ts";
import { modifierPart } from "../../model/character/ability-modifiers.ts";
import { markSecretScores } from "../../model/inventory/unidentified.ts";
import type { Ability } from "../../model/schema/abilities.ts";
import type { Creature, Draft } from "../../state/draft.ts";
import type { Test, TestLine } from "../../state/report.ts";

export const DIFFICULTIES = { easy: 9, normal: 12, hard: 15, extreme: 18 } as const;

export interface CheckOptions {
  /** What the card calls it, if not a plain check of the ability. */
  test?: Test;
  /** Added to the die besides the ability's modifier. */
  parts?: Part[];
  circumstances?: Circumstance[];
}

export interface Checked {
  success: boolean;
  /** The total less the DC: 0 or more on a success. */
  margin: number;
  natural: number;
  line: TestLine;
}

/** Rolls a d20 and these parts to meet or beat the DC. No natural face decides it. */
export function* rollAgainst(
  draft: Draft,
  { id, actorData }: Creature,
  test: Test,
  dc: number,
  parts: Part[],
  circumstances: Circumstance[] = [],
): Rule<Checked> {
  const die = yield* rollKept(20, "high", circumstances);
  const [bonus, needed] = [total(markSecretScores(actorData, parts)), total([part("difficulty", dc)])];
  const margin = die.kept + bonus.value - dc;
  const line: TestLine = { kind: "test", who: id, test, die, bonus, needed, under: false, success: margin >= 0 };
  draft.lines.push(line);
  return { success: line.success, margin, natural: die.kept, line };
}

export function checkAgainst(
  draft: Draft,
  creature: Creature,
  ability: Ability,
  dc: number,
  { test = { kind: "ability", ability }, parts = [], circumstances }: CheckOptions = {},
): Rule<Checked> {
  return rollAgainst(draft, creature, test, dc, [modifierPart(creature.actorData, ability), ...parts], circumstances);
}
