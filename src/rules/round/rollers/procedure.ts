import type { Requests } from "../../commands/requests.ts";
import type { Procedure } from "../../core/roll.ts";
import type { World } from "../../state/draft.ts";
import type { Fight } from "../../state/fight.ts";

/** Who rolls for initiative. */
export interface Rolling {
  /** Whether the round waits for a die. */
  awaits(fight: Fight): boolean;
  roll(world: World, fight: Fight, request: Requests["initiative"]): Procedure;
  /** Rolls for those who have joined a round that is under way. */
  catchUp?(world: World, fight: Fight): Procedure;
}
