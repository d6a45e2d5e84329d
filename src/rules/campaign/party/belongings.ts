import { copy, equal } from "../../core/changes.ts";
import { contentsOf, isContainer, isLeftBehind, possessionsOf, type Holder } from "../../model/inventory/containers.ts";
import { riderOf, ridersOf, takeRider } from "../../model/inventory/riders.ts";
import type { ActorData } from "../../model/schema/actor.ts";
import type { Possession } from "../../model/schema/items.ts";
import type { Draft } from "../../state/draft.ts";

const LARGEST_STACK = 9999;

/** Claws and inborn powers are listed with the gear, but are not things. */
export function canBeGiven(item: Possession): boolean {
  if (item.type === "weapon") return !item.natural;
  return item.type !== "power" || !["innate", "breath", "onHit"].includes(item.kind);
}

/** What a creature has about it, and so can lose. */
export function belongingsOf(actorData: ActorData): Possession[] {
  return possessionsOf(actorData).filter(
    (item) => canBeGiven(item) && item.quantity > 0 && !isLeftBehind(actorData, item),
  );
}

/** An item, followed by all that goes with it: its contents, and the riders of any weapons. */
type Bundle = [Possession, ...Possession[]];

export function bundleOf(holder: Holder, item: Possession): Bundle {
  const contents = contentsOf(holder, item);
  return [item, ...contents, ...ridersOf(holder, [item, ...contents])];
}

/** Removes so many of an item from its holder, with all that goes with them. */
export function takeOut(from: Holder, item: Possession, quantity = item.quantity): Bundle {
  const whole = quantity >= item.quantity;
  // Part of a stack of bags goes empty.
  const things: Bundle = [{ ...item, quantity }, ...(whole ? contentsOf(from, item) : [])];
  if (whole) for (const { id } of things) Reflect.deleteProperty(from.items, id);
  else item.quantity -= quantity;
  return [...things, ...ridersOf(from, things).map((rider) => takeRider(from, rider, things))];
}

/** A copy for another holder: under new ids, which its parts know one another by, and neither worn nor left behind. */
export function reissued([item, ...rest]: Bundle, newId: () => string): Bundle {
  const ids = new Map([item, ...rest].map(({ id }) => [id, newId()]));
  const reissue = (each: Possession): Possession => ({
    ...copy(each),
    id: ids.get(each.id) ?? each.id,
    carry: "carried",
    container: ids.get(each.container) ?? "",
    ...(each.type === "weapon" && { rider: ids.get(each.rider) ?? "" }),
  });
  return [reissue(item), ...rest.map(reissue)];
}

/** What tells apart two things that are otherwise the same. */
const PARTICULARS = { id: "", quantity: 0, carry: "", container: "", rider: "", sort: 0, compendiumSource: "" };

function areAlike(a: Possession | null, b: Possession | null): boolean {
  // Each keeps a count of its own.
  if (a?.type === "power" && a.charges !== null) return false;
  return equal(a && { ...a, ...PARTICULARS }, b && { ...b, ...PARTICULARS });
}

function stacksWith(holder: Holder, held: Possession, [given, rider]: Bundle): boolean {
  const loose = held.carry !== "stored" && (held.carry === "carried" || held.type === "ammunition");
  // Stacking would tell a player that two unidentified things are the same.
  if (given.trueName && given.type !== "ammunition") return false;
  const fits = !isContainer(given) && held.quantity + given.quantity <= LARGEST_STACK;
  return loose && fits && areAlike(held, given) && areAlike(riderOf(holder, held), rider ?? null);
}

export function putIn(draft: Draft, to: Holder, bundle: Bundle): void {
  const given = reissued(bundle, () => draft.newId());
  const stack = possessionsOf(to).find((held) => stacksWith(to, held, given));
  if (stack) stack.quantity += given[0].quantity;
  else for (const each of given) to.items[each.id] = each;
}

export function handOver(draft: Draft, from: Holder, to: Holder, item: Possession, quantity: number): void {
  putIn(draft, to, takeOut(from, item, quantity));
}
