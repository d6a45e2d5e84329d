import { refuse } from "../../core/refusal.ts";
import type { Procedure } from "../../core/roll.ts";
import type { Sheet } from "../../model/schema/actor.ts";
import { conditionEffect, VITAL_EFFECTS } from "../../model/schema/effect.ts";
import { hasCondition, hasTrait } from "../../model/statistics/conditions.ts";
import type { Creature, World } from "../../state/draft.ts";
import { addEffect, removeEffect } from "../../state/effects.ts";
import { tiedTo } from "../../state/ties.ts";
import { dyingOf, type Patient } from "./dying.ts";

export function vitality(sheet: Sheet): "alive" | "dying" | "dead" {
  // A sheet that has not been filled in yet is not a corpse.
  if (sheet.hp.value > 0 || sheet.hp.max === 0) return "alive";
  return sheet.type === "character" && !dyingOf(sheet).isDead(sheet) ? "dying" : "dead";
}

function isDying(creature: Creature): creature is Patient {
  return vitality(creature.sheet) === "dying";
}

/** Dying, and getting worse. */
export function isSinking(creature: Creature): creature is Patient {
  if (!isDying(creature)) return false;
  const { sheet } = creature;
  return sheet.wounds !== "tended" && !hasTrait(sheet, "inert") && !hasCondition(sheet, "dead");
}

/** Makes the creature's conditions agree with its hit points, and says what changed. */
export function settleVitality(world: World, creature: Creature): void {
  const { sheet, id } = creature;
  const state = vitality(sheet);
  for (const condition of ["dying", "dead"] as const) {
    const effect = VITAL_EFFECTS[condition];
    if (state !== condition) removeEffect(world, creature, effect);
    else if (!sheet.effects[effect]) {
      addEffect(world, creature, conditionEffect([condition]), effect);
      world.note(condition, { who: id });
    }
  }
  if (sheet.type !== "character") return;
  if (state === "alive") sheet.deathTimer = null;
  if (state !== "dying") sheet.wounds = "none";
  else if (sheet.wounds === "none") sheet.wounds = "fresh";
}

/** Kills outright, with no time spent dying. */
export function slay(world: World, creature: Creature): void {
  const { sheet } = creature;
  // A maximum of 0 marks a sheet that has not been filled in, which cannot die.
  sheet.hp.max = Math.max(sheet.hp.max, 1);
  if (sheet.type === "character") dyingOf(sheet).slay(sheet);
  else sheet.hp.value = Math.min(sheet.hp.value, 0);
  // Healing on the same count makes up for wounds, but not for this.
  const tied = tiedTo(world, creature);
  if (tied) Object.assign(tied, { hurt: 0, spare: 0 });
  settleVitality(world, creature);
}

/** Makes any roll that is owed by those who have begun to die, however that came about. */
export function* rollForTheFallen(world: World, creatures = world.opened()): Procedure {
  for (const patient of creatures.filter(isSinking)) yield* dyingOf(patient.sheet).fall?.(world, patient) ?? [];
}

export function* dyingTurn(world: World, creature: Creature): Procedure {
  if (!isSinking(creature)) return;
  yield* dyingOf(creature.sheet).turn?.(world, creature) ?? [];
  settleVitality(world, creature);
}

/** The end of a round, or of several. The one in which a character fell does not count. */
export function bleed(world: World, creature: Creature, rounds = 1): void {
  if (rounds < 1 || !isSinking(creature)) return;
  const { sheet } = creature;
  const counted = sheet.wounds === "bleeding" ? rounds : rounds - 1;
  if (counted > 0) dyingOf(sheet).worsen(world, creature, counted);
  sheet.wounds = "bleeding";
  settleVitality(world, creature);
}

/** Any number of rounds go by outside a fight. Only those that a timer has left can need a die. */
export function* languish(world: World, creature: Creature, rounds: number): Procedure {
  yield* rollForTheFallen(world, [creature]);
  const turns = isSinking(creature) ? Math.min(rounds, creature.sheet.deathTimer ?? 0) : 0;
  for (let turn = 0; turn < turns; turn++) yield* dyingTurn(world, creature);
  bleed(world, creature, rounds);
}

export function* tend(world: World, helper: Creature, patient: Creature): Procedure {
  if (!isDying(patient) || patient.sheet.wounds === "tended") refuse("notBleeding");
  if (tiedTo(world, patient)?.begun[VITAL_EFFECTS.dying]) refuse("fellOnThisCount");
  const attempt = dyingOf(patient.sheet).tend?.(world, helper, patient);
  if (attempt && !(yield* attempt)) return;
  patient.sheet.wounds = "tended";
  if (!tiedTo(world, patient)?.hurt) return;
  reopenWounds(patient.sheet);
  world.note("tendedInVain", { who: patient.id });
}

/** Fresh damage undoes the tending. */
export function reopenWounds(sheet: Sheet): void {
  if (sheet.type === "character" && sheet.wounds === "tended") sheet.wounds = "fresh";
}

/** What a cure does for a dying character. */
export function backFromDeathsDoor(world: World, creature: Creature, amount = 1): void {
  if (isDying(creature)) dyingOf(creature.sheet).cure(world, creature, amount);
}
