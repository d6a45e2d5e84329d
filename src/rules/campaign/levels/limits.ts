import * as v from "valibot";
import { sum } from "../../core/numbers.ts";
import { fields, listOf, text } from "../../core/schemas.ts";
import { hitPointsSuppressed } from "../../model/character/hit-points.ts";
import type { ActorData } from "../../model/schema/actor.ts";
import { casterOf } from "../../model/spells/access.ts";
import { Allotment } from "../../model/spells/allotment.ts";
import type { Draft } from "../../state/draft.ts";
import type { CreatureId } from "../../state/report.ts";
import { excessOf, forget } from "../memorization/excess.ts";

// An edit, an effect or a change of rules can lower a limit with no command to see it happen.

const LIMITS = ["hitPoints", "slots"] as const;
type Limit = (typeof LIMITS)[number];
export type Limits = Record<Limit, number>;

/** Above the maximum while a spell supports a surplus, or while an effect lowers Constitution, which wounds nobody. */
function mostHitPoints(actorData: ActorData): number {
  const surplus = sum(Object.values(actorData.effects).map(({ system }) => system.surplus));
  return actorData.hp.max + surplus + (actorData.type === "character" ? hitPointsSuppressed(actorData) : 0);
}

export function limitsOf(actorData: ActorData): Limits {
  const slots = actorData.type === "character" ? new Allotment(casterOf(actorData), []).slots.length : 0;
  return { hitPoints: mostHitPoints(actorData), slots };
}

/** A maximum of 0 marks a sheet that has not been filled in. */
function extraHitPoints(actorData: ActorData): number {
  return actorData.hp.max > 0 ? Math.max(actorData.hp.value - mostHitPoints(actorData), 0) : 0;
}

/** The limits that have fallen since `before`, and are now below what the creature has. */
export function limitsPassed(actorData: ActorData, before: Limits): Limit[] {
  const now = limitsOf(actorData);
  const over = {
    hitPoints: extraHitPoints(actorData),
    slots: actorData.type === "character" ? excessOf(actorData).length : 0,
  };
  return LIMITS.filter((limit) => now[limit] < before[limit] && over[limit] > 0);
}

/** Takes away whatever the character has beyond these limits. */
export const ApplyLimitsRequest = fields({ who: text, limits: listOf(v.picklist(LIMITS)) });
export type ApplyLimitsRequest = v.InferOutput<typeof ApplyLimitsRequest>;

export function applyLimits(draft: Draft, { who, limits }: { who: CreatureId; limits: Limit[] }): void {
  // By the rules that the GM has chosen, since nothing would call this again when a round under way adopts them.
  const actorData = { ...draft.creature(who).actorData, options: draft.gameView.options };
  draft.title = { key: "limits", who };
  if (limits.includes("slots") && actorData.type === "character") forget(draft, who, excessOf(actorData));
  const extra = limits.includes("hitPoints") ? extraHitPoints(actorData) : 0;
  if (extra === 0) return;
  actorData.hp.value -= extra;
  draft.note("beyondMaximum", { who });
}
