import { refusalText } from "../../commands/result.ts";
import { combatOf } from "../../documents/creatures.ts";
import { readState } from "../../documents/game-view.ts";
import { membersOf, whyTimeWaits } from "../../rules/campaign/time/pass-time.ts";

/** Why so many seconds would be refused, or blank. */
export function whyWaiting(actor: Actor.Implementation, seconds: number): string {
  const party = actor.toParty();
  if (!party) return "";
  const combat = combatOf(membersOf(readState(null), party).map(({ id }) => id));
  const refusal = whyTimeWaits(readState(combat), party, seconds);
  return refusal ? refusalText(refusal) : "";
}
