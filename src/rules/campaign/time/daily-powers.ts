import { itemsOf } from "../../model/inventory/equipment.ts";
import type { ActorData } from "../../model/schema/actor.ts";

/** Gives each power that has daily charges those of a new day. Returns the names of those that were short. */
export function renewPowers(actorData: ActorData): string[] {
  const short = itemsOf(actorData, "power").filter(({ charges, daily }) => charges !== null && charges < daily);
  for (const power of short) power.charges = power.daily;
  return short.map(({ name }) => name);
}
