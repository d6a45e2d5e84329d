import type { Procedure } from "../core/roll.ts";
import type { Character } from "../model/schema/actor.ts";
import type { Creature, World } from "../state/draft.ts";

/** These follow from hit points. Their fixed ids tell them from the same conditions set by a GM. */
export const VITAL_EFFECTS = { dying: "speedFactorDying", dead: "speedFactorDead0" } as const;

export const DEATH = -10;

export type Patient = Creature & { sheet: Character };

/** What becomes of a character at 0 hit points or fewer. */
export interface Dying {
  isDead(character: Character): boolean;
  /** Makes `isDead` true. */
  slay(character: Character): void;
  /** Rolls whatever a dying character is still without. */
  fall?(world: World, patient: Patient): Procedure;
  /** On each turn of one who has not been tended. */
  turn?(world: World, patient: Patient): Procedure;
  /** Rounds go by untended. */
  worsen(world: World, patient: Patient, rounds: number): void;
  /** Returns whether the helper succeeds, where that is in doubt. */
  tend?(world: World, helper: Creature, patient: Patient): Procedure<boolean>;
  /** The hit points that natural healing starts from. */
  floor(character: Character): number;
  cure(world: World, patient: Patient, amount: number): void;
}
