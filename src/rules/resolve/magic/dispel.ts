import type { Rule } from "../../core/roll.ts";
import { holds } from "../../model/spells/area.ts";
import { casterLevel } from "../../model/statistics/statistics.ts";
import type { Creature, Draft } from "../../state/draft.ts";
import { endEffects } from "../../state/effects.ts";
import { isOnOpenCount } from "../../state/fight.ts";
import { wasThereAtCountStart } from "../../state/ties.ts";
import { endZone, type Zone } from "../../state/zone.ts";
import { interrupt, spoilableCaster } from "../casting/interruption.ts";
import { resistanceMethodOf } from "./resistance-methods.ts";
import type { Casting } from "./targets.ts";

/** One's own magic needs no roll. */
function* overcomes(draft: Draft, { caster, level }: Casting, magic: { source: string; level: number }): Rule<boolean> {
  return (
    magic.source === caster.id || (yield* resistanceMethodOf(draft.options).dispels(draft, caster, level - magic.level))
  );
}

function* spoilCasting(draft: Draft, casting: Casting, target: Creature): Rule {
  const combatant = spoilableCaster(draft, target);
  const spell = target.actorData.items[combatant?.turn.declaration?.spell ?? ""];
  if (!combatant || spell?.type !== "spell") return;
  if (yield* overcomes(draft, casting, { source: target.id, level: casterLevel(target.actorData, spell) }))
    interrupt(draft, target, combatant, "spoiledByDispel");
}

export function* dispelOn(draft: Draft, casting: Casting, target: Creature): Rule {
  for (const effect of Object.values(target.actorData.effects)) {
    const { system, granted } = effect;
    if (system.level === 0 || system.zone !== "" || granted || !wasThereAtCountStart(draft, target, effect)) continue;
    if (yield* overcomes(draft, casting, system)) endEffects(draft, target, (each) => each === effect);
  }
  yield* spoilCasting(draft, casting, target);
}

function laidOnThisCount(draft: Draft, { caster, startedAt }: Zone): boolean {
  const combatant = draft.onCount === null ? null : draft.combatant(caster);
  return combatant !== null && isOnOpenCount(draft.fight, combatant) && startedAt === draft.clock.time;
}

/** A lasting area goes as a whole, when either area holds the other's origin. */
export function* dispelZones(draft: Draft, casting: Casting): Rule {
  const { area, caster } = casting;
  for (const [id, zone] of Object.entries(draft.zones)) {
    if (!area || zone.scene !== caster.place?.scene || !zone.source.activity.magical) continue;
    if (laidOnThisCount(draft, zone)) continue;
    const meets = area.floor === zone.area.floor && (holds(area, zone.area) || holds(zone.area, area));
    if (meets && (yield* overcomes(draft, casting, { source: zone.caster, level: zone.level }))) endZone(draft, id);
  }
}
