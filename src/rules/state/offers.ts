import { refuse } from "../core/refusal.ts";
import type { World } from "./draft.ts";
import type { NoteLine } from "./report.ts";

/** The line of a card whose button was pressed. */
export interface Answering {
  card: string;
  line: number;
}

/** A card's offer can be taken only once. `taken` is the reason that a second taker is given. */
export function takeOffer(world: World, { card, line }: Answering, taken: string): NoteLine {
  const [state, said] = [world.card(card), world.table.card(card)?.report.lines[line]];
  if (!state || said?.kind !== "note" || !said.offers) refuse("noCard");
  if (state.undone) refuse("alreadyUndone");
  if (state.settled[line]) refuse(taken);
  state.settled[line] = 1;
  return said;
}
