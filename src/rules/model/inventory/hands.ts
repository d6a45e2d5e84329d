import type { ActorData } from "../schema/actor.ts";
import type { Possession } from "../schema/items.ts";
import { possessionsOf } from "./containers.ts";

export const HANDS = 2;

/** The hands that an item takes up while it is ready. One that takes none is worn. */
export function handsFor(item: Possession): number {
  switch (item.type) {
    case "weapon":
      return item.natural ? 0 : item.twoHanded ? 2 : 1;
    case "armor":
      return item.kind === "shield" ? 1 : 0;
    case "gear":
      return item.hands;
    case "power":
      return ["potion", "scroll", "wand", "rod", "staff"].includes(item.kind) ? 1 : 0;
    case "ammunition":
      return 0;
  }
}

export function heldItems(actorData: ActorData): Possession[] {
  return possessionsOf(actorData).filter((item) => item.carry === "ready" && item.quantity > 0 && handsFor(item) > 0);
}
