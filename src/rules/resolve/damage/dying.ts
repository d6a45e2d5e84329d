import type { RuleOptions } from "../../core/options.ts";
import { part, total } from "../../core/parts.ts";
import { rollFormula, type Procedure } from "../../core/roll.ts";
import { DAY } from "../../core/time.ts";
import { modifierPart } from "../../model/character/ability-modifiers.ts";
import { itemsOf } from "../../model/inventory/equipment.ts";
import type { Character } from "../../model/schema/actor.ts";
import { conditionEffect, VITAL_EFFECTS } from "../../model/schema/effect.ts";
import type { Creature, World } from "../../state/draft.ts";
import { addEffect, removeEffects } from "../../state/effects.ts";
import { plainSum } from "../../state/report.ts";
import { checkAgainst, DIFFICULTIES } from "../checks/against.ts";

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

/** §14.2: hovering on death's door. */
export const BLEEDING: Dying = {
  isDead: ({ hp }) => hp.value <= DEATH,

  slay({ hp }) {
    hp.value = Math.min(hp.value, DEATH);
  },

  worsen(world, { id: who, sheet: { hp } }, rounds) {
    const amount = Math.min(rounds, hp.value - DEATH);
    hp.value -= amount;
    if (amount === 1) world.note("bleeds", { who });
    else world.note("bleedsOn", { who, data: { amount } });
  },

  floor: ({ hp }) => hp.value,

  /** To 1 hit point and no further, with no spells and no strength for a day. */
  cure(world, patient) {
    patient.sheet.hp.value = 1;
    for (const spell of itemsOf(patient.sheet, "spell")) if (spell.level > 0) spell.memorized = 0;
    removeEffects(world, patient, ({ name, statuses }) => !name && statuses.includes("feeble"));
    addEffect(world, patient, conditionEffect(["feeble"], { endsAt: world.clock.time + DAY }));
    world.note("backFromDeathsDoor", { who: patient.id });
  },
};

const TIMER_DIE = { count: 1, faces: 4, plus: 0 };
const RALLY_DIE = { count: 1, faces: 20, plus: 0 };

/**
 * The death timer. Hit points below 0 mean nothing to it, but are kept, so that a blow which is later halved or undone
 * still comes out right.
 */
export const TIMER: Dying = {
  // Those who bled to death before the rules were changed stay dead.
  isDead: ({ deathTimer, hp, effects }) =>
    deathTimer === null ? hp.value <= DEATH && VITAL_EFFECTS.dead in effects : deathTimer === 0,

  slay(character) {
    character.hp.value = Math.min(character.hp.value, 0);
    character.deathTimer = 0;
  },

  *fall(world, { id: who, sheet }) {
    if (sheet.deathTimer !== null) return;
    const rolled = yield* rollFormula(TIMER_DIE);
    const constitution = modifierPart(sheet, "con");
    const value = Math.max(rolled.value + constitution.value, 1);
    const { parts } = total([constitution, part("limit", value - rolled.value - constitution.value)]);
    sheet.deathTimer = value;
    world.note("deathTimer", { who, sum: { value, dice: [rolled], parts }, tone: "bad" });
  },

  *turn(world, { id: who, sheet }) {
    const rolled = yield* rollFormula(RALLY_DIE);
    const sum = plainSum(rolled);
    if (rolled.value === RALLY_DIE.faces) {
      sheet.hp.value = 1;
      world.note("rallies", { who, sum, tone: "good" });
    } else world.note("doesNotRally", { who, sum });
  },

  worsen(world, { id: who, sheet }, rounds) {
    if (sheet.deathTimer === null) return;
    sheet.deathTimer = Math.max(sheet.deathTimer - rounds, 0);
    if (sheet.deathTimer > 0) world.note("timerRuns", { who, data: { rounds: sheet.deathTimer } });
  },

  *tend(world, helper, { id: who }) {
    const { success } = yield* checkAgainst(world, helper, "int", DIFFICULTIES.hard);
    if (success) world.note("stabilized", { who, tone: "good" });
    return success;
  },

  floor: () => 0,

  cure(world, { id: who, sheet: { hp } }, amount) {
    hp.value = Math.min(amount, hp.max);
    world.note("comesTo", { who, tone: "good" });
  },
};

const PROCEDURES: Record<RuleOptions["dying"], Dying> = { bleeding: BLEEDING, timer: TIMER };

/** A timer that has started runs on under any rules, so that changing them neither kills nor revives anyone. */
export function dyingOf({ deathTimer, options }: Character): Dying {
  return PROCEDURES[deathTimer === null ? options.dying : "timer"];
}
