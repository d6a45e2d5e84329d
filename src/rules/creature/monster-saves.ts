import type { MonsterData } from "../model/schema/actor.ts";
import { parseHitDice } from "../model/schema/hit-dice.ts";
import { warriorSave, type Save } from "../model/schema/saves.ts";

const HIT_POINTS_A_DIE = 4;

/** "Non- (0)", "Non-intelligent" or a bare 0, but no range that only begins there. */
const MINDLESS = /^\s*(?:(?:non(?:e|-? ?intelligent)?|mindless)[\s-]*(?:\(0\))?|0)\s*$/i;

/**
 * As a warrior of its Hit Dice, with one more for every four added hit points or part of four. A creature without
 * intelligence saves at half that, except against poison and death.
 */
export function monsterSave(
  { hitDice, intelligence }: Pick<MonsterData, "hitDice" | "intelligence">,
  save: Save,
): number {
  const { level = 0, hitPoints } = parseHitDice(hitDice) ?? {};
  const added = level > 0 && hitPoints?.count === level ? hitPoints.plus : 0;
  const dice = level + Math.ceil(added / HIT_POINTS_A_DIE);
  return warriorSave(save !== "death" && MINDLESS.test(intelligence) ? Math.ceil(dice / 2) : dice, save);
}
