import { flag, text } from "../core/schemas.ts";
import type { Commands } from "./registry.ts";
import type { CreatureId } from "./requests.ts";
import { stepBack, undo, unmoved } from "./undo.ts";

export interface ReversalRequests {
  undo: { card: string };
  /** Undoes the fight's latest command, or all back to the end of the previous round. */
  stepBack: { round?: boolean };
  /** Refunds the moves that Foundry has just taken back. */
  unmoved: { who: CreatureId };
}

export const REVERSAL_COMMANDS: Commands<ReversalRequests> = {
  undo: { rule: undo, gmOnly: true, shape: { card: text } },
  stepBack: { rule: stepBack, gmOnly: true, shape: { "round?": flag } },
  unmoved: { rule: unmoved, timeless: true, shape: { who: text } },
};
