import type { Part } from "../../core/parts.ts";
import type { Creature, Draft } from "../../state/draft.ts";
import { END_OF_ROUND, type CombatantState } from "../../state/fight.ts";
import { countOf, initiativeMethodOf } from "./order-of-play.ts";

/** §6.2: recounts from the side's die. A later count suspends the turn with all that it has spent; an earlier one is ignored. */
export function postponeFor(
  draft: Draft,
  creature: Creature,
  combatant: CombatantState,
  own: Part | undefined,
): boolean {
  const { fight } = draft;
  const { turn } = combatant;
  if (!initiativeMethodOf(draft.options).weighsSpeed) return false;
  if (!fight || !own || !turn.initiative || own.value <= turn.initiative.own.value) return false;
  turn.initiative.own = own;
  const count = countOf(fight, combatant)?.value;
  if (count === undefined || fight.count === null || count <= fight.count) return false;
  turn.postponed = true;
  const data = { name: own.name ?? "", count };
  draft.note(count === END_OF_ROUND ? "postponedToEnd" : "postponed", {
    who: creature.id,
    data,
    secret: own.label === "item" ? ["name"] : [],
  });
  return true;
}
