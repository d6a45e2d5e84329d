import type { Procedure } from "../../dice/roll.ts";
import type { Requests } from "../../play/requests.ts";
import type { World } from "../../play/world.ts";
import type { Fight } from "../fight.ts";

/** Who rolls for initiative. */
export interface Rolling {
  /** Whether the round waits for a die. */
  awaits(fight: Fight): boolean;
  roll(world: World, fight: Fight, request: Requests["initiative"]): Procedure;
  /** Rolls for those who have joined a round that is under way. */
  catchUp?(world: World, fight: Fight): Procedure;
}
