/** Requests to the store, matched with their replies. */
import type { ClientMessage, Outcome, Request, Transport } from "../server/protocol.ts";

interface Waiting {
  resolve(value: unknown): void;
  reject(error: Error): void;
  /** For a batch: the documents, which arrive with the broadcast and not with the reply. They are a failure's `cause`. */
  result?: unknown;
}

const waiting = new Map<number, Waiting>();
let transport: Transport | undefined;
let lastId = 0;

export function useTransport(chosen: Transport): void {
  transport = chosen;
}

export function send(message: ClientMessage): void {
  if (!transport) throw new Error("The client has not booted");
  transport.send(message);
}

export function request(body: Request): Promise<unknown> {
  return new Promise((resolve, reject) => {
    waiting.set(++lastId, { resolve, reject });
    send({ type: "request", id: lastId, request: body });
  });
}

export function holdResult(id: number, result: unknown): void {
  const entry = waiting.get(id);
  if (entry) entry.result = result;
}

export function settle(id: number, outcome: Outcome): void {
  const entry = waiting.get(id);
  waiting.delete(id);
  if ("error" in outcome) entry?.reject(new Error(outcome.error, { cause: entry.result }));
  else entry?.resolve(entry.result ?? outcome.value);
}
