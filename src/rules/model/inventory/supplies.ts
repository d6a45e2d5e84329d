import { copy } from "../../core/changes.ts";
import { sum } from "../../core/numbers.ts";
import type { Equipment } from "../schema/items.ts";
import type { Supplies } from "../schema/supplies.ts";
import { isLeftBehind, type Holder } from "./containers.ts";

export function gearAtHand(holder: Holder): Equipment[] {
  return Object.values(holder.items)
    .filter((item) => item.type === "gear")
    .filter((item) => item.quantity > 0 && !isLeftBehind(holder, item));
}

export function suppliesOf(holder: Holder, kind: Supplies["supply"]["kind"]): Equipment[] {
  return gearAtHand(holder).filter(({ supply }) => supply.kind === kind);
}

export function useUp(holder: Holder, item: Equipment, count = 1): void {
  if (item.quantity > count) item.quantity -= count;
  else Reflect.deleteProperty(holder.items, item.id);
}

/** Days of food at hand, carried or in a party's stash. */
export function rationsOf(holder: Holder): number {
  return sum(suppliesOf(holder, "rations").map(({ quantity, supply }) => quantity * supply.days));
}

/** An opened pack is an item of its own, so that the rest of the stack can be split and merged as whole packs. */
function open(holder: Holder, stack: Equipment): Equipment {
  if (stack.quantity === 1) return stack;
  let id = stack.id;
  for (let number = 0; holder.items[id]; number++) id = stack.id.slice(0, 12) + String(number).padStart(4, "0");
  stack.quantity -= 1;
  return (holder.items[id] = { ...copy(stack), id, quantity: 1 });
}

/** Eats up to this many days of food, the smallest packs first, and returns the days that were found. */
export function eatRations(holder: Holder, days: number): number {
  const packs = suppliesOf(holder, "rations").filter(({ supply }) => supply.days > 0);
  let wanted = days;
  for (const pack of packs.sort((a, b) => a.supply.days - b.supply.days)) {
    const whole = Math.min(Math.floor(wanted / pack.supply.days), pack.quantity);
    const emptied = whole === pack.quantity;
    wanted -= whole * pack.supply.days;
    useUp(holder, pack, whole);
    if (emptied || wanted === 0) continue;
    const opened = open(holder, pack);
    opened.weight = Math.round(100 * opened.weight * (1 - wanted / opened.supply.days)) / 100;
    opened.supply.days -= wanted;
    wanted = 0;
  }
  return days - wanted;
}
