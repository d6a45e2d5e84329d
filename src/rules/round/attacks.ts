import { refusal, type Refusal } from "../refusal.ts";
import type { Fight, Member, Turn } from "./fight.ts";

const READY_MISSILES = 3;

/** In a segment of surprise, missiles that are ready fly at three times their rate. */
export function volleysIn(fight: Fight | null): number {
  return fight?.segment === undefined ? 1 : READY_MISSILES;
}

/** Dexterity takes a segment of surprise away from those who would have struck in it. */
export function whyTooQuick(target: Member | null): Refusal | null {
  return target?.segments === 0 ? refusal("tooQuick") : null;
}

/** Of so many attacks in a round, those that wait for its end. */
export function heldBack({ initiative }: Turn, attacks: number): number {
  return initiative?.splits ? Math.floor(attacks / 2) : 0;
}
