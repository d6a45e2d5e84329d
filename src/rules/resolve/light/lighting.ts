import type { Requests } from "../../commands/requests.ts";
import { copy } from "../../core/changes.ts";
import { refusal, refuse } from "../../core/refusal.ts";
import { MINUTE } from "../../core/time.ts";
import { isLeftBehind } from "../../model/inventory/containers.ts";
import { suppliesOf, useUp } from "../../model/inventory/supplies.ts";
import type { Equipment } from "../../model/schema/items.ts";
import type { Creature, World } from "../../state/draft.ts";
import { spendAction, spendHandling, upholdAble } from "../turn/action.ts";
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

function chosen(world: World, creature: Creature, id?: string): Equipment {
  burnLight(world, creature);
  const item = id === undefined ? lightOf(creature.sheet, timesOf(world))?.item : creature.sheet.items[id];
  return isLight(item) && item.quantity > 0 ? item : refuse("noLight");
}

/** One torch is taken from the bundle, and from then on has a time of its own. */
function takeOne(world: World, { sheet }: Creature, stack: Equipment): Equipment {
  if (stack.quantity === 1) return stack;
  const one = { ...copy(stack), id: world.newId(), quantity: 1 };
  stack.quantity -= 1;
  return (sheet.items[one.id] = one);
}

function fill(world: World, creature: Creature, lantern: Equipment): number {
  const [oil] = suppliesOf(creature.sheet, "oil");
  if (oil) {
    useUp(creature.sheet, oil);
    world.note("fillsLantern", { who: creature.id, data: { name: lantern.name, oil: oil.name } });
  } else world.uphold(refusal("noOil", { name: lantern.name }));
  return fullTime(lantern, world.options.light);
}

export function light(world: World, { who, item: id }: Requests["light"]): void {
  const creature = world.creature(who);
  const stack = chosen(world, creature, id);
  const { name } = stack;
  if (isLit(stack)) refuse("alreadyLit", { name });
  if (isLeftBehind(creature.sheet, stack)) world.uphold(refusal("notCarried", { name }));
  spendAction(world, creature, "other");
  world.title = { key: "light", who };
  const item = Object.assign(takeOne(world, creature, stack), { carry: "ready", container: "" } as const);
  const left = timeLeft(item, world.options.light, timesOf(world)) || fill(world, creature, item);
  setTimeLeft(world, item, left);
  shine(world, creature, item);
  const data = { name, feet: item.light.radius };
  if (Number.isFinite(left)) world.note("lights", { who, data: { ...data, minutes: Math.ceil(left / MINUTE) } });
  else world.note("lightsForGood", { who, data });
}

export function putOut(world: World, { who, item: id }: Requests["putOut"]): void {
  const creature = world.creature(who);
  const item = chosen(world, creature, id);
  if (!isLit(item)) refuse("notLit", { name: item.name });
  spendHandling(world, creature);
  upholdAble(world, creature);
  world.title = { key: "light", who };
  world.note("putsOut", { who, data: { name: item.name } });
  goOut(world, creature, item, timeLeft(item, world.options.light, timesOf(world)));
  item.carry = "carried";
}

export function setLight(world: World, { who, item: id, minutes }: Requests["setLight"]): void {
  const creature = world.creature(who);
  const stack = chosen(world, creature, id);
  if (stack.light.minutes === 0) refuse("neverBurnsOut", { name: stack.name });
  const item = takeOne(world, creature, stack);
  world.title = { key: "light", who };
  world.note("lightSet", { who, data: { name: item.name, minutes } });
  if (minutes === 0) goOut(world, creature, item, 0);
  else setTimeLeft(world, item, minutes * MINUTE);
}
