import type { StatBlock } from "../../src/importer/common/stat-block.ts";
import { warningText, type Say } from "../../src/importer/wording.ts";

type Figures = Pick<
  StatBlock,
  "name" | "armorClass" | "attackBonus" | "hitDice" | "move" | "hitPoints" | "morale" | "xp"
>;
export type Summary = Figures & { attacks: number | null; warnings: string[] };

export function summaryOf(block: StatBlock, say: Say): Summary {
  const { name, armorClass, attackBonus, hitDice, move, hitPoints, attacksPerRound: attacks, morale, xp } = block;
  const warnings = block.warnings.map((warning) => warningText(warning, say));
  return { name, armorClass, attackBonus, hitDice, move, hitPoints, attacks, morale, xp, warnings };
}
