import type { Procedure } from "../../core/roll.ts";
import { holds } from "../../model/spells/area.ts";
import { casterLevel } from "../../model/statistics/statistics.ts";
import type { Creature, World } from "../../state/draft.ts";
import { endEffects } from "../../state/effects.ts";
import { isOnOpenCount } from "../../state/fight.ts";
import { isMet } from "../../state/ties.ts";
import { endZone, type Zone } from "../../state/zone.ts";
import { interrupt, spoilableCaster } from "../casting/interruption.ts";
import { opposingOf } from "./resistance-methods.ts";
import type { Casting } from "./targets.ts";

/** One's own magic needs no roll. */
function* overcomes(
  world: World,
  { caster, level }: Casting,
  magic: { source: string; level: number },
): Procedure<boolean> {
  return magic.source === caster.id || (yield* opposingOf(world.options).dispels(world, caster, level - magic.level));
}

function* spoilCasting(world: World, casting: Casting, target: Creature): Procedure {
  const member = spoilableCaster(world, target);
  const spell = target.sheet.items[member?.turn.declaration?.spell ?? ""];
  if (!member || spell?.type !== "spell") return;
  if (yield* overcomes(world, casting, { source: target.id, level: casterLevel(target.sheet, spell) }))
    interrupt(world, target, member, "spoiledByDispel");
}

export function* dispelOn(world: World, casting: Casting, target: Creature): Procedure {
  for (const effect of Object.values(target.sheet.effects)) {
    const { system, granted } = effect;
    if (system.level === 0 || system.zone !== "" || granted || !isMet(world, target, effect)) continue;
    if (yield* overcomes(world, casting, system)) endEffects(world, target, (each) => each === effect);
  }
  yield* spoilCasting(world, casting, target);
}

function laidOnThisCount(world: World, { caster, startedAt }: Zone): boolean {
  const member = world.onCount === null ? null : world.member(caster);
  return member !== null && isOnOpenCount(world.fight, member) && startedAt === world.clock.time;
}

/** A lasting area goes as a whole, when either area holds the other's origin. */
export function* dispelZones(world: World, casting: Casting): Procedure {
  const { area, caster } = casting;
  for (const [id, zone] of Object.entries(world.zones)) {
    if (!area || zone.scene !== caster.place?.scene || !zone.source.activity.magical) continue;
    if (laidOnThisCount(world, zone)) continue;
    const meets = area.floor === zone.area.floor && (holds(area, zone.area) || holds(zone.area, area));
    if (meets && (yield* overcomes(world, casting, { source: zone.caster, level: zone.level }))) endZone(world, id);
  }
}
