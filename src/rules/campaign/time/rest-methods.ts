import type { RuleOptions } from "../../core/options.ts";
import { part, total, type Part } from "../../core/parts.ts";
import type { Procedure } from "../../core/roll.ts";
import type { Sheet } from "../../model/schema/actor.ts";
import { checkAgainst, DIFFICULTIES } from "../../resolve/checks/against.ts";
import { dyingOf } from "../../resolve/damage/dying.ts";
import { settleVitality, vitality } from "../../resolve/damage/vitality.ts";
import type { Creature, World } from "../../state/draft.ts";

/** Nights of eight hours, whole days in camp, or whole days in bed. */
export const REST_KINDS = ["nights", "days", "bed"] as const;
export type RestKind = (typeof REST_KINDS)[number];

export interface Sleeper {
  creature: Creature;
  /** The nights or days of the rest for which it had food. */
  fed: number;
}

/** What a rest does for those who take it. */
export interface Resting {
  kinds: readonly RestKind[];
  /** Whether a fight in the night can spoil it. */
  fragile: boolean;
  /** Returns whether the sleeper is rested enough to get spells back. */
  recover(world: World, sleeper: Sleeper, rest: { kind: RestKind; disturbed: boolean }): Procedure<boolean> | boolean;
}

export function hitPointsLost(sheet: Sheet): number {
  const dying = sheet.type === "character" && vitality(sheet) === "dying";
  return sheet.hp.max - (dying ? dyingOf(sheet).floor(sheet) : sheet.hp.value);
}

/** Unlike a cure, this brings the unconscious back a point at a time. */
export function healNaturally(world: World, creature: Creature, earned: Part): void {
  const { sheet, id: who } = creature;
  const [lost, wasDown] = [hitPointsLost(sheet), vitality(sheet) === "dying"];
  const healed = total([earned, part("limit", Math.min(lost - earned.value, 0))]);
  if (healed.value <= 0) return;
  sheet.hp.value = sheet.hp.max - lost + healed.value;
  world.note("healsNaturally", { who, sum: { ...healed, dice: [] }, tone: "good" });
  if (wasDown && vitality(sheet) === "alive") world.note("comesTo", { who, tone: "good" });
  settleVitality(world, creature);
}

const IN_BED = 3;

/** A hit point for each day with food, or three in bed. Hunger does not keep a caster from study. */
export const SLOW: Resting = {
  kinds: REST_KINDS,
  fragile: false,
  recover(world, { creature, fed }, { kind }) {
    healNaturally(world, creature, kind === "bed" ? part("bedRest", fed * IN_BED) : part("rest", fed));
    return true;
  },
};

/** Eight hours and a ration restore everything. A fight puts one night in doubt, so a second makes it good. */
export const OVERNIGHT: Resting = {
  kinds: ["nights", "days"],
  fragile: true,
  *recover(world, { creature, fed }, { disturbed }) {
    const doubtful = disturbed && fed === 1;
    const rested = doubtful ? (yield* checkAgainst(world, creature, "con", DIFFICULTIES.normal)).success : fed > 0;
    if (rested) healNaturally(world, creature, part("rest", hitPointsLost(creature.sheet)));
    else world.note("noBenefit", { who: creature.id, tone: "bad" });
    return rested;
  },
};

const PROCEDURES: Record<RuleOptions["rest"], Resting> = { slow: SLOW, night: OVERNIGHT };

export function restingOf(options: RuleOptions): Resting {
  return PROCEDURES[options.rest];
}
