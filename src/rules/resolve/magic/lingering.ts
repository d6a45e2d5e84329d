import { copy } from "../../core/changes.ts";
import { isHostile, scaled } from "../../model/schema/activity.ts";
import type { Effect } from "../../model/schema/effect.ts";
import type { Creature, World } from "../../state/draft.ts";
import { endEffects } from "../../state/effects.ts";
import type { Zone } from "../../state/zone.ts";
import { caughtIn, isInside, isMeantFor } from "../casting/caught.ts";
import { beginEffect, effectFor } from "./lasting.ts";
import { isImmune } from "./resistance.ts";
import type { Casting } from "./targets.ts";

/** Leaves the area on the map, if it is one that lasts. */
export function leaveZone(world: World, { caster, source, level, area }: Casting): void {
  const rounds = scaled(source.activity.area.rounds, level);
  if (!area || !caster.place || (!source.activity.area.lingers && rounds === 0)) return;
  const { time } = world.clock;
  const endsAt = rounds > 0 ? time + rounds * world.options.roundSeconds : null;
  world.zones[world.newId()] = {
    scene: caster.place.scene,
    area,
    source: copy(source),
    caster: caster.id,
    level,
    startedAt: time,
    endsAt,
  };
}

/** The sweep looks only at creatures that have been opened, so this opens those in each area that has come or gone. */
export function openChangedZones(world: World): void {
  const before = world.table.zones();
  for (const [id, { scene, area }] of Object.entries({ ...before, ...world.zones })) {
    if (id in before !== id in world.zones) caughtIn(world, scene, area);
  }
}

/** Gives back the round that is ending to each effect whose time runs only once its bearer has left the area. */
export function delayUntilLeft(world: World): void {
  // Linked tokens share their effects, and clouds can overlap.
  const waiting = new Set<Effect>();
  for (const { scene, area, source, caster } of Object.values(world.zones)) {
    if (!source.activity.effect.afterLeaving) continue;
    for (const creature of caughtIn(world, scene, area)) {
      if (world.member(creature.id))
        for (const effect of effectsFrom(source.name, caster, creature)) waiting.add(effect);
    }
  }
  for (const { system } of waiting) if (system.endsAt !== null) system.endsAt += world.options.roundSeconds;
}

export function effectsFrom(name: string, caster: string, { sheet }: Creature): Effect[] {
  return Object.values(sheet.effects).filter((effect) => effect.name === name && effect.system.source === caster);
}

/** Linked tokens share one sheet, which keeps an area's effect while any of them is inside. */
function staysIn(world: World, zone: Zone | undefined, creature: Creature): boolean {
  if (!zone) return false;
  const { scene, area } = zone;
  if (isInside(world, scene, area, creature)) return true;
  return world.table.tokensOn(scene).some((id) => {
    const twin = id === creature.id ? null : world.table.figure(id);
    return twin?.actor === creature.actor && isInside(world, scene, area, twin);
  });
}

function enter(world: World, id: string, { source, level, endsAt, caster: casterId }: Zone, creature: Creature): void {
  const { activity } = source;
  const caster = world.find(casterId) ?? creature;
  const spared = creature.id === casterId && activity.area.fromCaster && isHostile(activity);
  if (spared || isImmune(activity, creature.sheet) || !isMeantFor(world, activity, caster, creature)) return;
  const effect = effectFor(world, { caster, source, level, targets: [] }, creature);
  if (!effect) return;
  // It ends with the zone or on leaving it. Any other end would only begin it again.
  Object.assign(effect.system, { zone: id, endsAt, sustained: false, endsOnAttack: false, endsOnDamage: false });
  beginEffect(world, creature, effect);
}

/** Gives a creature the effects of the zones that it stands in, and takes away those of the ones that it has left. */
export function syncZones(world: World, creature: Creature): void {
  endEffects(
    world,
    creature,
    ({ system }) => system.zone !== "" && !staysIn(world, world.zones[system.zone], creature),
  );
  const borne = Object.values(creature.sheet.effects).map(({ system }) => system.zone);
  for (const [id, zone] of Object.entries(world.zones)) {
    const holding = zone.source.activity.area.lingers === "inside" && !borne.includes(id);
    if (holding && isInside(world, zone.scene, zone.area, creature)) enter(world, id, zone, creature);
  }
}
