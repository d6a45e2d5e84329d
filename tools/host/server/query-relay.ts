import type { Outcome, ServerMessage } from "./protocol.ts";

export interface Peer {
  userId: string;
  deliver(message: ServerMessage): void;
}

type Query = Omit<Extract<ServerMessage, { type: "query" }>, "type" | "queryId">;

/** Sends a query to every connection of its addressee; the first answer wins. assumptions: query-sender, query-tabs */
export class QueryRelay {
  readonly #open = new Map<number, { waiting: Set<Peer>; settle: (outcome: Outcome) => void }>();
  #lastId = 0;

  ask(peers: Peer[], query: Query, settle: (outcome: Outcome) => void): void {
    const queryId = ++this.#lastId;
    this.#open.set(queryId, { waiting: new Set(peers), settle });
    for (const peer of peers) peer.deliver({ type: "query", queryId, ...query });
  }

  answer(peer: Peer, queryId: number, outcome: Outcome): void {
    const query = this.#open.get(queryId);
    if (!query?.waiting.has(peer)) return;
    this.#open.delete(queryId);
    query.settle(outcome);
  }

  forget(peer: Peer): void {
    for (const [queryId, { waiting }] of this.#open) {
      if (waiting.size === 1) this.answer(peer, queryId, { error: "The queried user disconnected" });
      waiting.delete(peer);
    }
  }
}
