/** Shadowdark-style blocks, known by a move of "near", put into the terms that the readers of values know. */
import type { Cells, Warn } from "../common/stat-block.ts";

const [NEAR, DOUBLE_NEAR] = [12, 18];
/** In "2 claw +4 (1d8)" the plus is to hit. */
const TO_HIT = / ?([+-]\d+)(?= \()/g;

export function withoutNear(cells: Cells, warn: Warn): Cells {
  const { armorClass, ...others } = cells;
  const { move = "", attacks = "" } = others;
  const [near, double, mode] = /^(double )?near\b(?: \((fly|swim|climb|burrow))?/i.exec(move) ?? [];
  if (!near) return cells;
  const rate = double ? DOUBLE_NEAR : NEAR;
  const rates = mode ? `${NEAR}, ${mode} ${rate}` : String(rate);
  warn("move", "assumed", move, rates);
  const bonus = attacks.match(TO_HIT)?.[0].trim();
  return {
    ...(armorClass && { ascendingAc: armorClass }),
    ...(bonus && { attackBonus: bonus }),
    ...others,
    ...(bonus && { attacks: attacks.replace(TO_HIT, "") }),
    move: rates,
  };
}
