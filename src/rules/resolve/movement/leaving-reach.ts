import type { RuleOptions } from "../../core/options.ts";
import { part, type Part } from "../../core/parts.ts";
import type { AttackOptions } from "../to-hit/attack-roll.ts";

/** The attack on a creature that leaves an enemy's reach without withdrawing. */
interface FreeAttack {
  /** It needs no reaction, so every foe that flees can be struck. */
  free: boolean;
  options: AttackOptions;
  parts: Part[];
}

const PARTING_BLOWS: Record<RuleOptions["leaving"], FreeAttack | null> = {
  opportunity: { free: false, options: {}, parts: [] },
  // From the rear, and as if at a stunned foe: +4 in all.
  freeAttack: { free: true, options: { rear: true }, parts: [part("targetFleeing", 2)] },
  free: null,
};

/** Null where anyone may walk away. */
export function freeAttackOf(options: RuleOptions): FreeAttack | null {
  return PARTING_BLOWS[options.leaving];
}
