import { clamp } from "../../core/numbers.ts";
import type { Abilities } from "../schema/abilities.ts";

/** A column of an ability table, for scores 1 to 25. Effects can push a score past either end. */
function byScore(column: number[]): (score: number) => number {
  return (score) => column[clamp(score, 1, 25) - 1] ?? 0;
}

/** The reaction and missile columns are printed alike. */
export const dexterityReaction = byScore([
  -6, -4, -3, -2, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5,
]);

export const dexterityDefense = byScore([
  -5, -5, -4, -3, -2, -1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 4, 4, 5, 5, 5, 6, 6,
]);

export const constitutionPoisonSave = byScore([
  -2, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4,
]);

export const resurrectionSurvival = byScore([
  30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 92, 94, 96, 98, 100, 100, 100, 100, 100, 100, 100, 100,
]);

export const wisdomMagicDefense = byScore([
  -6, -4, -3, -2, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4,
]);

export const constitutionHitPoints = byScore([
  -3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 5, 6, 6, 6, 7, 7,
]);
/** The least that a Hit Die counts as. */
export const leastHitDie = byScore([1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 3, 3, 4, 4, 4]);

export const languages = byScore([0, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 20]);
export const highestSpellLevel = byScore([0, 0, 0, 0, 0, 0, 0, 0, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 9, 9, 9, 9, 9, 9]);
export const chanceToLearn = byScore([
  0, 0, 0, 0, 0, 0, 0, 0, 35, 40, 45, 50, 55, 60, 65, 70, 75, 85, 95, 96, 97, 98, 99, 100, 100,
]);
const spellsPerLevel = byScore([0, 0, 0, 0, 0, 0, 0, 0, 6, 7, 7, 7, 9, 9, 11, 11, 14, 18]);

/** Null where there is no limit. */
export function mostSpellsPerLevel(intelligence: number): number | null {
  return intelligence > 18 ? null : spellsPerLevel(intelligence);
}

export const spellFailure = byScore([
  80, 60, 50, 45, 40, 35, 30, 25, 20, 15, 10, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
]);

export const henchmen = byScore([0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8, 10, 15, 20, 25, 30, 35, 40, 45, 50]);
export const loyalty = byScore([
  -8, -7, -6, -5, -4, -3, -2, -1, 0, 0, 0, 0, 0, 1, 3, 4, 6, 8, 10, 12, 14, 16, 18, 20, 20,
]);
export const charismaReaction = byScore([
  -7, -6, -5, -4, -3, -2, -1, 0, 0, 0, 0, 0, 1, 2, 3, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14,
]);

// Scores 13 to 25.
const BONUS_SLOTS = [
  [1],
  [2],
  [2, 1],
  [2, 2],
  [2, 2, 1],
  [2, 2, 1, 1],
  [3, 2, 2, 1],
  [3, 3, 2, 2],
  [3, 3, 3, 2, 1],
  [3, 3, 3, 3, 2],
  [4, 3, 3, 3, 2, 1],
  [4, 3, 3, 3, 3, 2],
  [4, 3, 3, 3, 3, 3, 1],
];

/** The priest's table for Wisdom, which §13.1 also gives to wizards for Intelligence. */
export function bonusSlots(score: number, spellLevel: number): number {
  return BONUS_SLOTS[Math.min(score, 25) - 13]?.[spellLevel - 1] ?? 0;
}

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
