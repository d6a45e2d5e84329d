import type { Total } from "../../core/parts.ts";
import { classAttackBonus } from "../../model/character/classes.ts";
import type { Sheet } from "../../model/schema/actor.ts";
import type { AttackLine } from "../../state/report.ts";

export type Verdict = Pick<AttackLine, "outcome" | "remark">;

/** How a d20 becomes a hit. */
export interface ToHit {
  /** What class and level, or Hit Dice, add to the die. */
  attackBonus(sheet: Sheet): number;
  judge(natural: number, bonus: Total, armorClass: number): Verdict;
  /** A natural 1 on a failed save makes a spell's damage critical (§12.2). */
  criticalSaves: boolean;
  /** One who is casting keeps the use of a shield. */
  castsBehindShield: boolean;
}

/** As the class or the monster's sheet gives it. */
export function writtenAttackBonus(sheet: Sheet): number {
  return sheet.type === "monster" ? sheet.attackBonus : classAttackBonus(sheet);
}
