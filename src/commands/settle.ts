import type { Audience } from "../data/version-14.ts";
import { tableOf } from "../documents/table.ts";
import { replay } from "../rules/play/play.ts";
import type { CommandName, Request } from "../rules/play/requests.ts";
import { whyMalformed } from "../rules/play/validate.ts";
import { refusal } from "../rules/refusal.ts";
import { commit } from "./commit.ts";
import { combatFor, withTokens } from "./context.ts";
import { givenBy, type Luck } from "./dice.ts";
import type { Reply } from "./result.ts";
import { nextSharedId } from "./shared-id.ts";

/** A request on its way to whoever commits it. */
export interface Order extends Luck {
  id: string;
  request: Request;
  combat: string | null;
  /** The round that the sender was looking at, as the fight's `elapsed`. */
  elapsed: number | null;
  audience: Audience;
}

/** These report a fact, which stays true if the round has moved on. */
const TIMELESS: CommandName[] = ["review", "moved", "unmoved"];

/** When a whole table grabs at once, one GM tab can lose the race to the other for each of their orders. */
const ATTEMPTS = 10;

/** Two clients that commit from the same revision pick the same id, so only the first succeeds. */
function nextCardId({ id, model }: Combat.Implementation): string {
  return (id ?? "").slice(0, 10) + (model?.revision ?? 0).toString(36).padStart(6, "0");
}

async function recheck(order: Order, sender: User.Implementation): Promise<Reply> {
  const repeat = game.messages.find(({ model }) => model?.request === order.id);
  if (repeat) return { card: repeat.id };

  const request = withTokens(order.request);
  const combat = combatFor(request, order.combat);
  if (combat && !TIMELESS.includes(request.command) && combat.fight.elapsed !== order.elapsed)
    return refusal("tableChanged");
  // A player's client commits only what leaves the fight as it is.
  const recorded = game.user.isGM ? combat : null;
  const id = recorded ? nextCardId(recorded) : order.id;
  const outcome = replay(tableOf(combat, sender, id), request, givenBy(order));
  if ("reason" in outcome) return outcome;
  if (outcome.report.changes.length + outcome.report.lines.length === 0) return { card: null };

  // New items keep their ids from the order's, since a shared id comes round again once the chat has been cleared.
  const cardId = recorded ? id : (nextSharedId(outcome.report.changes) ?? id);
  const { rolls, audience } = order;
  const committed = await commit({ outcome, cardId, requestId: order.id, sender, combat: recorded, rolls, audience });
  return committed ? { card: cardId } : refusal("cancelled");
}

async function persist(order: Order, sender: User.Implementation): Promise<Reply> {
  for (let tries = 1; ; tries++) {
    try {
      return await recheck(order, sender);
    } catch (error) {
      // Another GM tab may have written first. Its batch has arrived by now, so the next try starts from it.
      if (tries < ATTEMPTS) continue;
      console.error("Speed Factor | A command could not be saved.", error);
      return refusal("notSaved", { error: error instanceof Error ? error.message : String(error) });
    }
  }
}

let queue: Promise<unknown> = Promise.resolve();

/** Rechecks an order against the table as it now stands and commits it, one order at a time. It never waits for a person. */
export function settle(order: Order, sender: User.Implementation): Promise<Reply> {
  const malformed = /^\w{16}$/.test(order.id) ? whyMalformed(order.request) : refusal("badRequest", { field: "id" });
  if (malformed) return Promise.resolve(malformed);
  const reply = queue.then(() => persist(order, sender));
  queue = reply;
  return reply;
}
