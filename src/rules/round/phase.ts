import { consent, type Procedure } from "../dice/roll.ts";
import { refuse } from "../refusal.ts";
import type { Fight, Phase } from "./fight.ts";

export function* enterPhase(fight: Fight, phase: Phase, round = fight.round): Procedure {
  if (!(yield* consent("Phase", { from: fight.phase, to: phase, round }))) refuse("cancelled");
  fight.phase = phase;
  fight.round = round;
}
