import type { RuleOptions } from "../../core/options.ts";
import { part, total } from "../../core/parts.ts";
import { rollFormula, type Rule } from "../../core/roll.ts";
import { DAY } from "../../core/time.ts";
import { modifierPart } from "../../model/character/ability-modifiers.ts";
import { itemsOf } from "../../model/inventory/equipment.ts";
import type { Character } from "../../model/schema/actor.ts";
import { conditionEffect, VITAL_EFFECTS } from "../../model/schema/effect.ts";
import type { Creature, Draft } from "../../state/draft.ts";
import { addEffect, removeEffects } from "../../state/effects.ts";
import { plainSum } from "../../state/report.ts";
import { checkAgainst, DIFFICULTIES } from "../checks/against.ts";

export const DEATH = -10;

export type DyingCharacter = Creature & { actorData: Character };

/** What becomes of a character at 0 hit points or fewer. */
interface DyingMethod {
  isDead(character: Character): boolean;
  /** Makes `isDead` true. */
  slay(character: Character): void;
  /** Rolls whatever a dying character is still without. */
  fall?(draft: Draft, patient: DyingCharacter): Rule;
  /** On each turn of one who has not been tended. */
  turn?(draft: Draft, patient: DyingCharacter): Rule;
  /** Rounds go by untended. */
  worsen(draft: Draft, patient: DyingCharacter, rounds: number): void;
  /** Returns whether the helper succeeds, where that is in doubt. */
  tend?(draft: Draft, helper: Creature, patient: DyingCharacter): Rule<boolean>;
  /** The hit points that natural healing starts from. */
  floor(character: Character): number;
  cure(draft: Draft, patient: DyingCharacter, amount: number): void;
}

/** §14.2: hovering on death's door. */
const BLEEDING: DyingMethod = {
  isDead: ({ hp }) => hp.value <= DEATH,

  slay({ hp }) {
    hp.value = Math.min(hp.value, DEATH);
  },

  worsen(draft, { id: who, actorData: { hp } }, rounds) {
    const amount = Math.min(rounds, hp.value - DEATH);
    hp.value -= amount;
    if (amount === 1) draft.note("bleeds", { who });
    else draft.note("bleedsOn", { who, data: { amount } });
  },

  floor: ({ hp }) => hp.value,

  /** To 1 hit point and no further, with no spells and no strength for a day. */
  cure(draft, patient) {
    patient.actorData.hp.value = 1;
    for (const spell of itemsOf(patient.actorData, "spell")) if (spell.level > 0) spell.memorized = 0;
    removeEffects(draft, patient, ({ name, statuses }) => !name && statuses.includes("feeble"));
    addEffect(draft, patient, conditionEffect(["feeble"], { endsAt: draft.clock.time + DAY }));
    draft.note("backFromDeathsDoor", { who: patient.id });
  },
};

const TIMER_DIE = { count: 1, faces: 4, plus: 0 };
const RALLY_DIE = { count: 1, faces: 20, plus: 0 };

/**
 * The death timer. Hit points below 0 mean nothing to it, but are kept, so that a hit which is later halved or undone
 * still comes out right.
 */
const TIMER: DyingMethod = {
  // Those who bled to death before the rules were changed stay dead.
  isDead: ({ deathTimer, hp, effects }) =>
    deathTimer === null ? hp.value <= DEATH && VITAL_EFFECTS.dead in effects : deathTimer === 0,

  slay(character) {
    character.hp.value = Math.min(character.hp.value, 0);
    character.deathTimer = 0;
  },

  *fall(draft, { id: who, actorData }) {
    if (actorData.deathTimer !== null) return;
    const rolled = yield* rollFormula(TIMER_DIE);
    const constitution = modifierPart(actorData, "con");
    const value = Math.max(rolled.value + constitution.value, 1);
    const { parts } = total([constitution, part("limit", value - rolled.value - constitution.value)]);
    actorData.deathTimer = value;
    draft.note("deathTimer", { who, sum: { value, dice: [rolled], parts }, tone: "bad" });
  },

  *turn(draft, { id: who, actorData }) {
    const rolled = yield* rollFormula(RALLY_DIE);
    const sum = plainSum(rolled);
    if (rolled.value === RALLY_DIE.faces) {
      actorData.hp.value = 1;
      draft.note("rallies", { who, sum, tone: "good" });
    } else draft.note("doesNotRally", { who, sum });
  },

  worsen(draft, { id: who, actorData }, rounds) {
    if (actorData.deathTimer === null) return;
    actorData.deathTimer = Math.max(actorData.deathTimer - rounds, 0);
    if (actorData.deathTimer > 0) draft.note("timerRuns", { who, data: { rounds: actorData.deathTimer } });
  },

  *tend(draft, helper, { id: who }) {
    const { success } = yield* checkAgainst(draft, helper, "int", DIFFICULTIES.hard);
    if (success) draft.note("stabilized", { who, tone: "good" });
    return success;
  },

  floor: () => 0,

  cure(draft, { id: who, actorData: { hp } }, amount) {
    hp.value = Math.min(amount, hp.max);
    draft.note("comesTo", { who, tone: "good" });
  },
};

const METHODS: Record<RuleOptions["dying"], DyingMethod> = { bleeding: BLEEDING, timer: TIMER };

/** A timer that has started runs on under any rules, so that changing them neither kills nor revives anyone. */
export function dyingMethodOf({ deathTimer, options }: Character): DyingMethod {
  return METHODS[deathTimer === null ? options.dying : "timer"];
}
