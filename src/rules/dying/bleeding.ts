import { DAY } from "../core/time.ts";
import { itemsOf } from "../model/inventory/equipment.ts";
import { conditionEffect } from "../model/schema/effect.ts";
import { addEffect, removeEffects } from "../state/effects.ts";
import { DEATH, type Dying } from "./procedure.ts";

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
