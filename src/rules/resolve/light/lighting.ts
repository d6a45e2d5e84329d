import * as v from "valibot";
import { copy } from "../../core/changes.ts";
import { refusal, refuse } from "../../core/refusal.ts";
import { fields, text, whole } from "../../core/schemas.ts";
import { MINUTE } from "../../core/time.ts";
import { isLeftBehind } from "../../model/inventory/containers.ts";
import { suppliesOf, useUp } from "../../model/inventory/supplies.ts";
import type { Equipment } from "../../model/schema/items.ts";
import type { Creature, Draft } from "../../state/draft.ts";
import { requireAble, spendAction, spendHandling } from "../turn/action.ts";
import {
  burnLight,
  fullTime,
  goOut,
  isLight,
  isLit,
  lightOf,
  setTimeLeft,
  shine,
  timeLeft,
  timesOf,
} from "./flames.ts";

export const MOST_MINUTES = 9999;

function chosen(draft: Draft, creature: Creature, id?: string): Equipment {
  burnLight(draft, creature);
  const item = id === undefined ? lightOf(creature.actorData, timesOf(draft))?.item : creature.actorData.items[id];
  return isLight(item) && item.quantity > 0 ? item : refuse("noLight");
}

/** One torch is taken from the bundle, and from then on has a time of its own. */
function takeOne(draft: Draft, { actorData }: Creature, stack: Equipment): Equipment {
  if (stack.quantity === 1) return stack;
  const one = { ...copy(stack), id: draft.newId(), quantity: 1 };
  stack.quantity -= 1;
  return (actorData.items[one.id] = one);
}

function fill(draft: Draft, creature: Creature, lantern: Equipment): number {
  const [oil] = suppliesOf(creature.actorData, "oil");
  if (oil) {
    useUp(creature.actorData, oil);
    draft.note("fillsLantern", { who: creature.id, data: { name: lantern.name, oil: oil.name } });
  } else draft.enforce(refusal("noOil", { name: lantern.name }));
  return fullTime(lantern, draft.options.light);
}

/** Without `item`, the best light at hand. */
export const LightRequest = fields({ who: text, item: v.optional(text) });
export type LightRequest = v.InferOutput<typeof LightRequest>;

export function light(draft: Draft, { who, item: id }: LightRequest): void {
  const creature = draft.creature(who);
  const stack = chosen(draft, creature, id);
  const { name } = stack;
  if (isLit(stack)) refuse("alreadyLit", { name });
  if (isLeftBehind(creature.actorData, stack)) draft.enforce(refusal("notCarried", { name }));
  spendAction(draft, creature, "other");
  draft.title = { key: "light", who };
  const item = Object.assign(takeOne(draft, creature, stack), { carry: "ready", container: "" } as const);
  const left = timeLeft(item, draft.options.light, timesOf(draft)) || fill(draft, creature, item);
  setTimeLeft(draft, item, left);
  shine(draft, creature, item);
  const data = { name, feet: item.light.radius };
  if (Number.isFinite(left)) draft.note("lights", { who, data: { ...data, minutes: Math.ceil(left / MINUTE) } });
  else draft.note("lightsForGood", { who, data });
}

/** Without `item`, the brightest that is burning. */
export const PutOutRequest = fields({ who: text, item: v.optional(text) });
export type PutOutRequest = v.InferOutput<typeof PutOutRequest>;

export function putOut(draft: Draft, { who, item: id }: PutOutRequest): void {
  const creature = draft.creature(who);
  const item = chosen(draft, creature, id);
  if (!isLit(item)) refuse("notLit", { name: item.name });
  spendHandling(draft, creature);
  requireAble(draft, creature);
  draft.title = { key: "light", who };
  draft.note("putsOut", { who, data: { name: item.name } });
  goOut(draft, creature, item, timeLeft(item, draft.options.light, timesOf(draft)));
  item.carry = "carried";
}

export const SetLightRequest = fields({ who: text, item: text, minutes: whole(0, MOST_MINUTES) });
export type SetLightRequest = v.InferOutput<typeof SetLightRequest>;

export function setLight(draft: Draft, { who, item: id, minutes }: SetLightRequest): void {
  const creature = draft.creature(who);
  const stack = chosen(draft, creature, id);
  if (stack.light.minutes === 0) refuse("neverBurnsOut", { name: stack.name });
  const item = takeOne(draft, creature, stack);
  draft.title = { key: "light", who };
  draft.note("lightSet", { who, data: { name: item.name, minutes } });
  if (minutes === 0) goOut(draft, creature, item, 0);
  else setTimeLeft(draft, item, minutes * MINUTE);
}
