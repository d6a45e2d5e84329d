import type { Stage } from "../../state/fight.ts";

// A round in phases, as counts. The hasted, first routines and blows at casters open it; then each initiative score from
// the highest down has its three phases; then come last routines and the slowed.

const PHASES: readonly Stage[] = ["flee", "discharge", "melee"];
const BANDS = { hasted: 0, first: 7, disrupt: 14, last: 50, slowed: 60 };
const [PHASES_FROM, BEST_SCORE, BEST_DIE] = [20, 9, 6];

export function isPhase(stage: Stage): stage is Exclude<Stage, keyof typeof BANDS> {
  return PHASES.includes(stage);
}

export function countAt(stage: Stage, score: number): number {
  if (!isPhase(stage)) return BANDS[stage] + BEST_DIE - score;
  const behind = Math.min(Math.max(BEST_SCORE - score, 0), BEST_SCORE);
  return PHASES_FROM + behind * PHASES.length + PHASES.indexOf(stage);
}

/** The reverse of `countAt`. */
export function stageAt(count: number): { stage: Stage; score: number } {
  const whole = Math.floor(count);
  const into = whole - PHASES_FROM;
  const phase = whole < BANDS.last ? PHASES[into % PHASES.length] : undefined;
  if (into >= 0 && phase) return { stage: phase, score: BEST_SCORE - Math.floor(into / PHASES.length) };
  const stage = (["slowed", "last", "disrupt", "first"] as const).find((each) => whole >= BANDS[each]) ?? "hasted";
  return { stage, score: BEST_DIE - (whole - BANDS[stage]) };
}

/** Every count that a side's die can give, in order. */
export function plainCounts(): number[] {
  const stages = [...PHASES, ...(Object.keys(BANDS) as Stage[])];
  const dice = Array.from({ length: BEST_DIE }, (_, index) => index + 1);
  return stages.flatMap((stage) => dice.map((die) => countAt(stage, die))).sort((a, b) => a - b);
}
