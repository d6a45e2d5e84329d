import { combatFor } from "../commands/context.ts";
import { gameViewOf } from "../documents/game-view.ts";
import { play } from "../rules/commands/play.ts";
import type { Request } from "../rules/commands/registry.ts";
import { refusal, refusalFrom, type Refusal } from "../rules/core/refusal.ts";
import { centerOf } from "../rules/core/space.ts";
import type { Power, Spell } from "../rules/model/schema/items.ts";
import type { Placement } from "../rules/model/spells/area.ts";
import { casterLevel } from "../rules/model/statistics/statistics.ts";
import { prepareCasting } from "../rules/resolve/magic/targets.ts";
import { Draft, type Creature } from "../rules/state/draft.ts";
import type { Place } from "../rules/state/game-view.ts";

export type Aimable = Request<"cast" | "use" | "trigger">;

/** A spell or power with an area, about to be used by a creature on a map. */
export interface AreaAim {
  request: Aimable;
  draft: Draft;
  caster: Creature;
  place: Place;
  source: Spell | Power;
  level: number;
}

export function aimOf(request: Aimable): AreaAim | null {
  const draft = new Draft(gameViewOf(combatFor(request, null)), request);
  const caster = draft.find(request.who);
  const source = caster?.actorData.items[request.item ?? ""];
  if (!caster?.place || (source?.type !== "spell" && source?.type !== "power")) return null;
  const level = source.type === "spell" ? casterLevel(caster.actorData, source) : source.casterLevel;
  return source.activity.area.shape ? { request, draft, caster, place: caster.place, source, level } : null;
}

/**
 * Plays the request up to the moment of casting, with the area at the caster's feet. False where it would be
 * carried out without casting anything, as when a slow item only postpones the turn.
 */
export function wouldCast({ request, draft, place }: AreaAim): boolean | Refusal {
  const step = play(draft.gameView, { ...request, area: centerOf(place.space) }).next();
  if (step.done) {
    // Whether a charmer is caught depends on where the area really goes.
    return "reason" in step.value ? step.value.reason === "charmed" || step.value : false;
  }
  if (draft.fight && !game.users.activeGM) return refusal("noGM");
  return step.value.need === "preHook" && step.value.topic === "Cast";
}

/** Those whom the area would take if it were put there, or why it cannot be. */
export function takenAt({ draft, caster, source, level }: AreaAim, area: Placement): Creature[] | Refusal {
  try {
    return prepareCasting(draft, caster, source, level, { area }).targets;
  } catch (error) {
    return refusalFrom(error);
  }
}
