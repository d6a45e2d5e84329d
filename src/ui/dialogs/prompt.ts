import { nameOf } from "../../documents/game-view.ts";
import { meleeWeapons } from "../../rules/model/inventory/equipment.ts";
import { canReach } from "../../rules/resolve/turn/reach.ts";
import type { Draft } from "../../rules/state/draft.ts";
import { say } from "../common/format.ts";

export interface PromptView {
  text: string;
  /** The reactor, for a user who may answer for it. */
  who: string | null;
  /** The attacks that it could make instead of the one named. */
  others: { id: string; name: string }[];
  seconds: number;
}

export function promptView(draft: Draft): PromptView | null {
  const halt = draft.fight?.halt;
  const [mover, reactor] = [draft.find(halt?.mover ?? ""), draft.find(halt?.reactors[0] ?? "")];
  if (!halt || !mover || !reactor) return null;
  const { sender, now } = draft.gameView;
  const name = nameOf(mover);
  const seconds = Math.max(Math.round((halt.deadline - now) / 1000), 0);
  if (!sender.owns(reactor.id)) return { text: say("Tracker.halted", { mover: name }), who: null, others: [], seconds };
  const [usual, ...rest] = meleeWeapons(reactor.actorData);
  const others = rest
    .filter(({ reach }) => canReach(draft, reactor, mover, reach))
    .map(({ id, name }) => ({ id, name }));
  const text = say("Tracker.prompt", { mover: name, reactor: reactor.name, weapon: usual?.name ?? "" });
  return { text, who: reactor.id, others, seconds };
}
