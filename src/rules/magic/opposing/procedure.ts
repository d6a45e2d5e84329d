import type { Part } from "../../core/parts.ts";
import type { Procedure } from "../../core/roll.ts";
import type { Creature, World } from "../../state/draft.ts";

/** How a caster's level tells against magic resistance and against another's spell. */
export interface Opposing {
  /** A creature can let a friend's magic through. */
  lowersResistance: boolean;
  /** Added to the creature's own percentage. */
  resistanceShift(casterLevel: number): Part[];
  /** `lead` is the dispeller's level less that of the magic. */
  dispels(world: World, caster: Creature, lead: number): Procedure<boolean>;
}
