import { part, total } from "../../core/parts.ts";
import { rollFormula } from "../../core/roll.ts";
import { DEATH, VITAL_EFFECTS, type Dying } from "../../dying/procedure.ts";
import { modifierPart } from "../../model/character/ability-modifiers.ts";
import { plainSum } from "../../state/report.ts";
import { checkAgainst, DIFFICULTIES } from "../checks/against.ts";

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
