import type { Circumstance } from "../core/advantage.ts";
import type { Part } from "../core/parts.ts";
import type { Procedure } from "../core/roll.ts";
import type { Band } from "../resolve/checks/morale-losses.ts";
import type { Fighter } from "../round/roster.ts";
import type { Creature, World } from "../state/draft.ts";

export type Setback = "firstLoss" | "half" | "leader";

export interface MoraleProcedure {
  /** What a check has to reach, where it does not go under the creature's rating. */
  dc?: number;
  /** What calls for a check. */
  setbacks: Setback[];
  /** The modifiers that the fight itself shows. */
  modifiers(world: World, band: Band, creature: Creature): Part[];
  /** The one whose check stands for all of these, where they do not each make their own. */
  spokesman(band: Band, wavering: Fighter[]): Fighter | undefined;
  /** Rolls one check, in which a positive part helps. */
  holds(world: World, creature: Creature, parts: Part[], circumstances?: Circumstance[]): Procedure<boolean>;
}
