import { refusal, type Refusal } from "../../core/refusal.ts";
import type { Weapon } from "../../model/schema/items.ts";
import type { Creature, Draft } from "../../state/draft.ts";
import { allowanceWith, currentRate } from "../turn/allowance.ts";

export function whyNotLoaded(draft: Draft, { id }: Creature, { name, missile }: Weapon): Refusal | null {
  const turn = draft.combatant(id)?.turn;
  if (!turn || missile.reloads === 0) return null;
  if (!missile.loading) return refusal("notLoaded", { name });
  return turn.moved > 0 ? refusal("movedToLoad", { name }) : null;
}

/** An empty weapon of the loading sort is made ready as it is shot, for the price of the turn's move. */
export function loadInPlace(draft: Draft, { id, actorData }: Creature, { name, missile }: Weapon): void {
  const turn = draft.override ? null : draft.combatant(id)?.turn;
  if (!turn || !missile.loading || missile.reloads === 0) return;
  turn.moved = allowanceWith("attack", currentRate(actorData, turn.mode), draft.options);
  draft.note("loadsInPlace", { who: id, data: { name } });
}
