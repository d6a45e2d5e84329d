import { copy } from "../core/changes.ts";
import { VITAL_EFFECTS, type Condition, type Effect } from "../model/schema/effect.ts";
import type { Creature, World } from "./draft.ts";
import type { Tied } from "./fight.ts";
import { isCountShared, isMet, tiedTo } from "./ties.ts";

/** Where a change to an effect is recorded, if the open count is not to feel it yet. */
function heldOver(world: World, creature: Creature, id: string): Tied | undefined {
  const tied = tiedTo(world, creature);
  // Among wounds that come together, there is no telling whose brought it down.
  const blameless = isCountShared(world) && (id === VITAL_EFFECTS.dying || id === VITAL_EFFECTS.dead);
  if (tied && world.onCount === creature.id && !blameless) tied.own = { ...tied.own, [id]: true };
  return tied;
}

export function addEffect(world: World, creature: Creature, effect: Effect, id = world.newId()): void {
  creature.sheet.effects[id] = effect;
  const tied = heldOver(world, creature, id);
  if (tied) tied.begun[id] = true;
}

export function removeEffect(world: World, creature: Creature, id: string): void {
  const effect = creature.sheet.effects[id];
  if (!effect || effect.granted) return;
  Reflect.deleteProperty(creature.sheet.effects, id);
  const begun = world.member(creature.id)?.tied.begun;
  const tied = heldOver(world, creature, id);
  if (begun?.[id]) Reflect.deleteProperty(begun, id);
  else if (tied)
    tied.ended[id] = { name: effect.name, img: "", statuses: effect.statuses, system: copy(effect.system) };
}

/** Removes the effects that match, and returns them. */
export function removeEffects(world: World, creature: Creature, matches: (effect: Effect) => boolean): Effect[] {
  const found = Object.entries(creature.sheet.effects).filter(([, effect]) => !effect.granted && matches(effect));
  for (const [id] of found) removeEffect(world, creature, id);
  return found.map(([, effect]) => effect);
}

/** As `removeEffects`, but it spares what someone else has begun on the same count. */
export function removeMet(world: World, creature: Creature, matches: (effect: Effect) => boolean): Effect[] {
  return removeEffects(world, creature, (effect) => matches(effect) && isMet(world, creature, effect));
}

/** Ends one condition, and says whether the creature had it. An effect that carried several keeps the rest. */
export function removeCondition(world: World, creature: Creature, condition: Condition): boolean {
  const removed = removeMet(world, creature, ({ statuses }) => statuses.includes(condition));
  for (const effect of removed) {
    const statuses = effect.statuses.filter((status) => status !== condition);
    if (statuses.length > 0) addEffect(world, creature, { ...effect, statuses });
  }
  return removed.length > 0;
}

/** Takes away the hit points above the maximum that no remaining effect upholds. */
function dropSurplus(world: World, { id, sheet: { hp, effects } }: Creature): void {
  const upheld = Math.max(0, ...Object.values(effects).map(({ system }) => system.surplus));
  const amount = hp.value - hp.max - upheld;
  if (amount <= 0) return;
  hp.value -= amount;
  world.note("surplusGone", { who: id, data: { amount } });
}

/** As `removeMet`, and says so on the card. */
export function endEffects(world: World, creature: Creature, matches: (effect: Effect) => boolean): void {
  const ended = removeMet(world, creature, matches);
  for (const { name, statuses } of ended) {
    if (statuses.length === 0) world.note("effectEnds", { who: creature.id, data: { name }, secret: ["name"] });
    else world.note("conditionEnds", { who: creature.id, conditions: statuses });
  }
  if (ended.some(({ system }) => system.surplus > 0)) dropSurplus(world, creature);
}

export function expireEffects(world: World, creature: Creature): void {
  endEffects(world, creature, ({ system }) => system.endsAt !== null && system.endsAt <= world.timeOf(creature.id));
}
