import type { Abilities } from "../model/schema/abilities.ts";

export interface StrengthRow {
  hit: number;
  damage: number;
  openDoors: number;
  openLockedDoors: number;
  bendBars: number;
}

// Top score, top exceptional percentile, then the row's figures in the order of StrengthRow.
const STRENGTH = [
  [1, 0, -5, -4, 1, 0, 0],
  [2, 0, -3, -2, 1, 0, 0],
  [3, 0, -3, -1, 2, 0, 0],
  [5, 0, -2, -1, 3, 0, 0],
  [7, 0, -1, 0, 4, 0, 0],
  [9, 0, 0, 0, 5, 0, 1],
  [11, 0, 0, 0, 6, 0, 2],
  [13, 0, 0, 0, 7, 0, 4],
  [15, 0, 0, 0, 8, 0, 7],
  [16, 0, 0, 1, 9, 0, 10],
  [17, 0, 1, 1, 10, 0, 13],
  [18, 0, 1, 2, 11, 0, 16],
  [18, 50, 1, 3, 12, 0, 20],
  [18, 75, 2, 3, 13, 0, 25],
  [18, 90, 2, 4, 14, 0, 30],
  [18, 99, 2, 5, 15, 3, 35],
  [18, 100, 3, 6, 16, 6, 40],
  [19, 0, 3, 7, 16, 8, 50],
  [20, 0, 3, 8, 17, 10, 60],
  [21, 0, 4, 9, 17, 12, 70],
  [22, 0, 4, 10, 18, 14, 80],
  [23, 0, 5, 11, 18, 16, 90],
  [24, 0, 6, 12, 19, 17, 95],
  [25, 0, 7, 14, 19, 18, 99],
] as const;

/** The percentile counts only at a score of exactly 18. */
export function exceptionalStrength(abilities: Abilities): number {
  return abilities.str === 18 ? abilities.exceptional : 0;
}

export function strengthRow(abilities: Abilities): StrengthRow {
  const percentile = exceptionalStrength(abilities);
  const row = STRENGTH.find(([score, top]) => abilities.str <= score && percentile <= top) ?? STRENGTH[23];
  const [, , hit, damage, openDoors, openLockedDoors, bendBars] = row;
  return { hit, damage, openDoors, openLockedDoors, bendBars };
}
