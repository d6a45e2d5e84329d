import type { Sheet } from "../creature/creature.ts";
import type { Possession } from "../creature/items.ts";
import { copy, equal } from "../play/changes.ts";
import type { Creature, World } from "../play/world.ts";
import { spendInteraction, takeTurn, upholdAble } from "../round/action.ts";
import { contentsOf, isContainer, isLeftBehind, possessionsOf, type Holder } from "./containers.ts";

const LARGEST_STACK = 9999;

/** Claws and inborn powers are listed with the gear, but are not things. */
export function canBeGiven(item: Possession): boolean {
  if (item.type === "weapon") return !item.natural;
  return item.type !== "power" || !["innate", "breath", "onHit"].includes(item.kind);
}

/** What a creature has about it, and so can lose. */
export function belongingsOf(sheet: Sheet): Possession[] {
  return possessionsOf(sheet).filter((item) => canBeGiven(item) && item.quantity > 0 && !isLeftBehind(sheet, item));
}

function stacksWith(held: Possession, given: Possession): boolean {
  const { id, quantity, carry, container } = held;
  const alike = equal(held, { ...given, id, quantity, carry, container });
  const loose = carry !== "stored" && (carry === "carried" || held.type === "ammunition");
  // Stacking would tell a player that two unidentified things are the same.
  if (given.trueName && given.type !== "ammunition") return false;
  const countsCharges = given.type === "power" && given.charges !== null;
  return alike && loose && !countsCharges && !isContainer(given) && quantity + given.quantity <= LARGEST_STACK;
}

export function handOver(world: World, from: Holder, to: Holder, item: Possession, quantity: number): void {
  // Part of a stack of bags goes empty.
  const contents = quantity === item.quantity ? contentsOf(from, item) : [];
  const ids = new Map([item, ...contents].map(({ id }) => [id, world.newId()]));
  const moved = (each: Possession): Possession => ({
    ...copy(each),
    id: ids.get(each.id) ?? each.id,
    carry: "carried",
    container: ids.get(each.container) ?? "",
    // Training and a power that rides on each hit were the giver's own.
    ...(each.type === "weapon" && { training: "learned", rider: "" }),
  });
  const given = { ...moved(item), quantity };
  const stack = possessionsOf(to).find((held) => stacksWith(held, given));
  if (stack) stack.quantity += quantity;
  else for (const each of [given, ...contents.map(moved)]) to.items[each.id] = each;

  if (quantity < item.quantity) item.quantity -= quantity;
  else for (const id of ids.keys()) Reflect.deleteProperty(from.items, id);
}

/** In a fight, handing something over is the turn's brief interaction (§4.4). */
export function spendHandling(world: World, creature: Creature): void {
  const member = takeTurn(world, creature);
  if (!member) return;
  upholdAble(world, creature);
  spendInteraction(world, creature, member);
}
