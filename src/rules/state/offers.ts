import * as v from "valibot";
import { refuse } from "../core/refusal.ts";
import { fields, lineNumber, text } from "../core/schemas.ts";
import type { Draft } from "./draft.ts";
import type { NoteLine } from "./report.ts";

/** The line of a card whose button was pressed. */
export const Answering = fields({ card: text, line: lineNumber });
export type Answering = v.InferOutput<typeof Answering>;

/** A card's offer can be taken only once. `taken` is the reason that a second taker is given. */
export function takeOffer(draft: Draft, { card, line }: Answering, taken: string): NoteLine {
  const [state, said] = [draft.card(card), draft.gameView.card(card)?.report.lines[line]];
  if (!state || said?.kind !== "note" || !said.offers) refuse("noCard");
  if (state.undone) refuse("alreadyUndone");
  if (state.settled[line]) refuse(taken);
  state.settled[line] = 1;
  return said;
}
