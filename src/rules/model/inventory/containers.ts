import { sum, toHundredths } from "../../core/numbers.ts";
import { refusal, type Refusal } from "../../core/refusal.ts";
import type { ActorData } from "../schema/actor.ts";
import type { Equipment, Item, Possession } from "../schema/items.ts";

/** A creature, or a party with its stash. */
export type Holder = Pick<ActorData, "items">;

export function holding(items: Item[]): Holder {
  return { items: Object.fromEntries(items.map((item) => [item.id, item])) };
}

export function isPossession(item: Item): item is Possession {
  return "carry" in item;
}

export function isContainer(item: Item | undefined): item is Equipment {
  return item?.type === "gear" && item.capacity > 0;
}

/** The containers that an item is in, innermost first. What is in hand or worn has been taken out. */
export function containersAround({ items }: Holder, item: Possession): Equipment[] {
  const chain: Equipment[] = [];
  for (let inner = item; inner.carry !== "ready";) {
    const outer = items[inner.container];
    if (!isContainer(outer)) break;
    // Bags that have been put inside one another by hand count as loose.
    if (outer.id === item.id) return [];
    if (chain.includes(outer)) break;
    chain.push(outer);
    inner = outer;
  }
  return chain;
}

export function possessionsOf({ items }: Holder): Possession[] {
  return Object.values(items).filter(isPossession);
}

/** All that is inside, however deep. */
export function contentsOf(actorData: Holder, container: Possession): Possession[] {
  return possessionsOf(actorData).filter((item) =>
    containersAround(actorData, item).some(({ id }) => id === container.id),
  );
}

export function isLeftBehind(actorData: Holder, item: Possession): boolean {
  return [item, ...containersAround(actorData, item)].some(({ carry }) => carry === "stored");
}

/** The pounds that these items press on `bearer`, or on their owner, sparing whatever a magic bag holds on the way. */
function pressing(actorData: Holder, items: Possession[], bearer?: Possession): number {
  const counts = (item: Possession): boolean => {
    const around = containersAround(actorData, item);
    const depth = bearer ? around.findIndex(({ id }) => id === bearer.id) : around.length;
    return !around.slice(0, depth).some(({ weightless }) => weightless);
  };
  return toHundredths(sum(items.filter(counts).map(({ weight, quantity }) => weight * quantity)));
}

export function weightCarried(actorData: Holder): number {
  return pressing(
    actorData,
    possessionsOf(actorData).filter((item) => !isLeftBehind(actorData, item)),
  );
}

export function weightInside(actorData: Holder, container: Possession): number {
  return pressing(actorData, contentsOf(actorData, container), container);
}

export function whyNotInside(actorData: Holder, item: Possession, container: Equipment): Refusal | null {
  if ([container, ...containersAround(actorData, container)].some(({ id }) => id === item.id))
    return refusal("insideItself");
  const packed = {
    items: { ...actorData.items, [item.id]: { ...item, carry: "carried" as const, container: container.id } },
  };
  const pounds = container.capacity * container.quantity;
  return weightInside(packed, container) <= pounds ? null : refusal("containerFull", { name: container.name, pounds });
}
