import { refuse } from "../core/refusal.ts";
import { consent, type Procedure } from "../core/roll.ts";
import type { Fight, Phase } from "../state/fight.ts";

export function* enterPhase(fight: Fight, phase: Phase, round = fight.round): Procedure {
  if (!(yield* consent("Phase", { from: fight.phase, to: phase, round }))) refuse("cancelled");
  fight.phase = phase;
  fight.round = round;
}
