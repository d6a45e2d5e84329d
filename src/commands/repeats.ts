import { refusal } from "../rules/core/refusal.ts";
import { ROLLBACK } from "./batch.ts";
import { isWhole, openBatchWith } from "./open-batches.ts";
import type { Reply } from "./result.ts";

/** By request: the replies whose cards have been deleted since this client loaded. */
const deleted = new Map<string, Reply>();

export function rememberDeletedCards(): void {
  Hooks.on("deleteChatMessage", ({ id, model }, options) => {
    if (model) deleted.set(model.request, ROLLBACK in options ? refusal("notWritten") : { card: id });
  });
}

/** The reply to a command that has been committed already. Deleting its card does not take it back. */
export function earlierReply(request: string): Reply | null {
  const message = game.messages.find(({ model }) => model?.request === request);
  if (!message) return deleted.get(request) ?? null;
  const open = openBatchWith(message);
  return open && (open.rollbacks > 0 || !isWhole(open)) ? refusal("notWritten") : { card: message.id };
}
