import { part, total, type Part } from "../../core/parts.ts";
import type { Procedure } from "../../core/roll.ts";
import { dyingOf } from "../../dying/lookup.ts";
import type { Sheet } from "../../model/schema/actor.ts";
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
