import { either, flag, listOf, modifier, oneOf, text } from "../core/schemas.ts";
import { MORALE_FACTORS, type MoraleFactor } from "../resolve/checks/morale-modifiers.ts";
import { appointLeader, morale } from "../round/morale.ts";
import type { Commands } from "./registry.ts";

export interface MoraleRequests {
  /** Rolls for a side's setbacks, or dismisses them. `unprompted` rolls though it has had none. */
  morale: { side: string; dismiss?: boolean; unprompted?: boolean; factors?: MoraleFactor[]; modifier?: number };
  /** Null leaves the side without a leader. */
  appointLeader: { side: string; leader: string | null };
}

export const MORALE_COMMANDS: Commands<MoraleRequests> = {
  morale: {
    rule: morale,
    gmOnly: true,
    shape: {
      side: text,
      "dismiss?": flag,
      "unprompted?": flag,
      "factors?": listOf(oneOf(Object.keys(MORALE_FACTORS))),
      "modifier?": modifier,
    },
  },
  appointLeader: { rule: appointLeader, gmOnly: true, shape: { side: text, leader: either(text, oneOf([null])) } },
};
