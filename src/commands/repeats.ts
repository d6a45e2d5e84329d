/** By request: the cards that have been deleted since this client loaded. */
const deleted = new Map<string, string | null>();

export function rememberDeletedCards(): void {
  Hooks.on("deleteChatMessage", ({ id, model }) => {
    if (model) deleted.set(model.request, id);
  });
}

/** The reply to an order that has been committed already. Deleting its card does not take it back. */
export function earlierReply(request: string): { card: string | null } | null {
  const card = game.messages.find(({ model }) => model?.request === request)?.id ?? deleted.get(request);
  return card === undefined ? null : { card };
}
