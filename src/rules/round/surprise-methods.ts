import type { Requests } from "../commands/requests.ts";
import { rollKept, type Circumstance } from "../core/advantage.ts";
import type { RuleOptions } from "../core/options.ts";
import { part, total, type Part } from "../core/parts.ts";
import type { Procedure } from "../core/roll.ts";
import { abilityReading } from "../model/character/ability-methods.ts";
import type { Sheet } from "../model/schema/actor.ts";
import { conditionEffect } from "../model/schema/effect.ts";
import { hasTrait } from "../model/statistics/conditions.ts";
import type { Fighter } from "../state/combatants.ts";
import type { World } from "../state/draft.ts";
import { addEffect } from "../state/effects.ts";
import { SURPRISED_EFFECT, type Fight } from "../state/fight.ts";
import type { SideLine } from "../state/report.ts";
import { SURPRISE_FACTORS, type Awareness } from "./surprise.ts";

export type Watch = NonNullable<Requests["start"]["sides"]>[number];

/** A procedure for surprise. */
export interface Surprise {
  /** What a circumstance is worth on its die. */
  weigh(factor: number): number;
  /** One side's roll. `lost` is how long it is surprised for, or 0. */
  roll(
    world: World,
    sheets: Sheet[],
    watch: Watch,
  ): Procedure<Pick<SideLine, "die" | "modifiers" | "chance"> & { lost: number }>;
  /** Surprises one member of a side that has lost so long. False if it is too quick to be. */
  catchOut(world: World, fight: Fight, fighter: Fighter, lost: number): boolean;
}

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

const CHANCE_IN_SIX: Record<Awareness, number> = { aware: 0, advantage: 1, normal: 2, disadvantage: 3, ambushed: 3 };

/** The circumstances are reckoned for a d10. */
const weigh = (factor: number): number => Math.sign(factor) * Math.ceil(Math.abs(factor) / 2);

/** A d6 for each side. One that is surprised loses as many segments as its die shows. */
export const SEGMENTS: Surprise = {
  weigh,

  /** Modifiers shift the chance and not the die, which also counts the segments. */
  *roll(_world, _sheets, { awareness, factors = [], modifier = 0 }) {
    const shift = [...new Set(factors)].reduce((sum, factor) => sum + weigh(SURPRISE_FACTORS[factor]), modifier);
    const chance = Math.min(Math.max(CHANCE_IN_SIX[awareness] - shift, 0), 6);
    const die = yield* rollKept(6, "high", []);
    return { die, modifiers: [], chance, lost: die.kept <= chance ? die.kept : 0 };
  },

  // It is no condition, since being surprised gives an attacker no bonus and takes away no Dexterity.
  catchOut(world, fight, { member, creature: { id: who, sheet } }, lost) {
    const reaction = sheet.type === "character" ? abilityReading(sheet).quickness(sheet) : 0;
    member.segments = Math.max(lost - reaction, 0);
    if (reaction !== 0) world.note("ownSegments", { who, data: { segments: member.segments, lost } });
    if (member.segments > 0) fight.segment ??= 1;
    return member.segments > 0;
  },
};

const PROCEDURES: Record<RuleOptions["surprise"], Surprise> = { round: ONE_ROUND, segments: SEGMENTS };

export function surpriseOf({ surprise }: RuleOptions): Surprise {
  return PROCEDURES[surprise];
}
