import type { Part } from "../core/parts.ts";
import type { Creature, World } from "../state/draft.ts";
import { END_OF_ROUND, type Member } from "../state/fight.ts";
import { countOf, orderingOf } from "./order/lookup.ts";

/** §6.2: recounts from the side's die. A later count suspends the turn with all that it has spent; an earlier one is ignored. */
export function postponeFor(world: World, creature: Creature, member: Member, own: Part | undefined): boolean {
  const { fight } = world;
  const { turn } = member;
  if (!orderingOf(world.options).weighsSpeed) return false;
  if (!fight || !own || !turn.initiative || own.value <= turn.initiative.own.value) return false;
  turn.initiative.own = own;
  const count = countOf(fight, member)?.value;
  if (count === undefined || fight.count === null || count <= fight.count) return false;
  turn.postponed = true;
  const data = { name: own.name ?? "", count };
  world.note(count === END_OF_ROUND ? "postponedToEnd" : "postponed", {
    who: creature.id,
    data,
    secret: own.label === "item" ? ["name"] : [],
  });
  return true;
}
