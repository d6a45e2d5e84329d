import { refuse } from "../core/refusal.ts";
import { preHook, type Rule } from "../core/roll.ts";
import type { Fight, Phase } from "../state/fight.ts";

export function* enterPhase(fight: Fight, phase: Phase, round = fight.round): Rule {
  if (!(yield* preHook("Phase", { from: fight.phase, to: phase, round }))) refuse("cancelled");
  fight.phase = phase;
  fight.round = round;
}
