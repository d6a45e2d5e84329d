import type { CreatureId } from "../../commands/requests.ts";
import { sum } from "../../core/numbers.ts";
import { hitPointsSuppressed } from "../../model/character/hit-points.ts";
import type { Sheet } from "../../model/schema/actor.ts";
import { casterOf } from "../../model/spells/access.ts";
import { Allotment } from "../../model/spells/allotment.ts";
import type { World } from "../../state/draft.ts";
import { excessOf, forget } from "../memorization/excess.ts";

// An edit, an effect or a change of rules can lower a limit with no command to see it happen.

export const LIMITS = ["hitPoints", "slots"] as const;
export type Limit = (typeof LIMITS)[number];
export type Limits = Record<Limit, number>;

/** Above the maximum while a spell upholds a surplus, or while an effect lowers Constitution, which wounds nobody. */
function mostHitPoints(sheet: Sheet): number {
  const surplus = sum(Object.values(sheet.effects).map(({ system }) => system.surplus));
  return sheet.hp.max + surplus + (sheet.type === "character" ? hitPointsSuppressed(sheet) : 0);
}

export function limitsOf(sheet: Sheet): Limits {
  const slots = sheet.type === "character" ? new Allotment(casterOf(sheet), []).slots.length : 0;
  return { hitPoints: mostHitPoints(sheet), slots };
}

/** A maximum of 0 marks a sheet that has not been filled in. */
function extraHitPoints(sheet: Sheet): number {
  return sheet.hp.max > 0 ? Math.max(sheet.hp.value - mostHitPoints(sheet), 0) : 0;
}

/** The limits that have fallen since `before`, and are now below what the creature has. */
export function limitsPassed(sheet: Sheet, before: Limits): Limit[] {
  const now = limitsOf(sheet);
  const over = { hitPoints: extraHitPoints(sheet), slots: sheet.type === "character" ? excessOf(sheet).length : 0 };
  return LIMITS.filter((limit) => now[limit] < before[limit] && over[limit] > 0);
}

export function applyLimits(world: World, { who, limits }: { who: CreatureId; limits: Limit[] }): void {
  // By the rules that the GM has chosen, since nothing would call this again when a round under way adopts them.
  const sheet = { ...world.creature(who).sheet, options: world.table.options };
  world.title = { key: "limits", who };
  if (limits.includes("slots") && sheet.type === "character") forget(world, who, excessOf(sheet));
  const extra = limits.includes("hitPoints") ? extraHitPoints(sheet) : 0;
  if (extra === 0) return;
  sheet.hp.value -= extra;
  world.note("beyondMaximum", { who });
}
