import { copy } from "../../core/changes.ts";
import { isHostile, scaled } from "../../model/schema/activity.ts";
import type { Effect } from "../../model/schema/effect.ts";
import type { Creature, Draft } from "../../state/draft.ts";
import { endEffects } from "../../state/effects.ts";
import type { Zone } from "../../state/zone.ts";
import { caughtIn, isInside, isMeantFor } from "../casting/caught.ts";
import { beginEffect, effectFor } from "./lasting.ts";
import { isImmune } from "./resistance.ts";
import type { Casting } from "./targets.ts";

/** Leaves the area on the map, if it is one that lasts. */
export function leaveZone(draft: Draft, { caster, source, level, area }: Casting): void {
  const rounds = scaled(source.activity.area.rounds, level);
  if (!area || !caster.place || (!source.activity.area.lingers && rounds === 0)) return;
  const { time } = draft.clock;
  const endsAt = rounds > 0 ? time + rounds * draft.options.roundSeconds : null;
  draft.zones[draft.newId()] = {
    scene: caster.place.scene,
    area,
    source: copy(source),
    caster: caster.id,
    level,
    startedAt: time,
    endsAt,
  };
}

/** `applyConsequences` looks only at creatures that have been opened, so this opens those in each area that has come or gone. */
export function openChangedZones(draft: Draft): void {
  const before = draft.gameView.zones();
  for (const [id, { scene, area }] of Object.entries({ ...before, ...draft.zones })) {
    if (id in before !== id in draft.zones) caughtIn(draft, scene, area);
  }
}

/** Gives back the round that is ending to each effect whose time runs only once its bearer has left the area. */
export function delayUntilLeft(draft: Draft): void {
  // Linked tokens share their effects, and clouds can overlap.
  const waiting = new Set<Effect>();
  for (const { scene, area, source, caster } of Object.values(draft.zones)) {
    if (!source.activity.effect.afterLeaving) continue;
    for (const creature of caughtIn(draft, scene, area)) {
      if (draft.combatant(creature.id))
        for (const effect of effectsFrom(source.name, caster, creature)) waiting.add(effect);
    }
  }
  for (const { system } of waiting) if (system.endsAt !== null) system.endsAt += draft.options.roundSeconds;
}

export function effectsFrom(name: string, caster: string, { actorData }: Creature): Effect[] {
  return Object.values(actorData.effects).filter((effect) => effect.name === name && effect.system.source === caster);
}

/** Linked tokens share one actor, which keeps an area's effect while any of them is inside. */
function staysIn(draft: Draft, zone: Zone | undefined, creature: Creature): boolean {
  if (!zone) return false;
  const { scene, area } = zone;
  if (isInside(draft, scene, area, creature)) return true;
  return draft.gameView.tokensOn(scene).some((id) => {
    const twin = id === creature.id ? null : draft.gameView.identity(id);
    return twin?.actor === creature.actor && isInside(draft, scene, area, twin);
  });
}

function enter(draft: Draft, id: string, { source, level, endsAt, caster: casterId }: Zone, creature: Creature): void {
  const { activity } = source;
  const caster = draft.find(casterId) ?? creature;
  const spared = creature.id === casterId && activity.area.fromCaster && isHostile(activity);
  if (spared || isImmune(activity, creature.actorData) || !isMeantFor(draft, activity, caster, creature)) return;
  const effect = effectFor(draft, { caster, source, level, targets: [] }, creature);
  if (!effect) return;
  // It ends with the zone or on leaving it. Any other end would only begin it again.
  Object.assign(effect.system, { zone: id, endsAt, sustained: false, endsOnAttack: false, endsOnDamage: false });
  beginEffect(draft, creature, effect);
}

/** Gives a creature the effects of the zones that it stands in, and takes away those of the ones that it has left. */
export function syncZones(draft: Draft, creature: Creature): void {
  endEffects(
    draft,
    creature,
    ({ system }) => system.zone !== "" && !staysIn(draft, draft.zones[system.zone], creature),
  );
  const borne = Object.values(creature.actorData.effects).map(({ system }) => system.zone);
  for (const [id, zone] of Object.entries(draft.zones)) {
    const holding = zone.source.activity.area.lingers === "inside" && !borne.includes(id);
    if (holding && isInside(draft, zone.scene, zone.area, creature)) enter(draft, id, zone, creature);
  }
}
