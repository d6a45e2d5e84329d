import { abilityReading } from "../character/abilities/lookup.ts";
import { rollKept, type Circumstance } from "../core/advantage.ts";
import { part, total, type Part } from "../core/parts.ts";
import type { Sheet } from "../model/schema/actor.ts";
import { conditionEffect } from "../model/schema/effect.ts";
import { hasTrait } from "../model/statistics/conditions.ts";
import { addEffect } from "../state/effects.ts";
import { SURPRISED_EFFECT } from "../state/fight.ts";
import { SURPRISE_FACTORS } from "./awareness.ts";
import type { Surprise } from "./surprises/procedure.ts";

const SURPRISED_ON = 3;

function bestReaction(sheets: Sheet[]): Part {
  const reactions = sheets.map((sheet) => (sheet.type === "character" ? abilityReading(sheet).quickness(sheet) : 0));
  return part("dexterity", Math.max(...reactions));
}

/** §7: a d10 for each side, and one round lost. */
export const ONE_ROUND: Surprise = {
  weigh: (factor) => factor,

  /** §7.2: the modifiers go on the die that is kept. */
  *roll(world, sheets, { awareness, factors = [], modifier = 0 }) {
    const circumstances: Circumstance[] = [];
    if (awareness !== "normal")
      circumstances.push({
        edge: awareness === "advantage" ? awareness : "disadvantage",
        cause: `awareness.${awareness}`,
      });
    if (sheets.every((sheet) => hasTrait(sheet, "noHearing")))
      circumstances.push({ edge: "disadvantage", cause: "noHearing" });

    const die = yield* rollKept(10, "high", circumstances);
    const modifiers = total([
      ...[...new Set(factors)].map((factor) => part(factor, SURPRISE_FACTORS[factor])),
      ...(world.options.dexterityInSurprise ? [bestReaction(sheets)] : []),
      part("situation", modifier),
    ]);

    return { die, modifiers: modifiers.parts, lost: die.kept + modifiers.value <= SURPRISED_ON ? 1 : 0 };
  },

  catchOut(world, _fight, { creature }) {
    addEffect(world, creature, conditionEffect(["surprised"]), SURPRISED_EFFECT);
    return true;
  },
};
