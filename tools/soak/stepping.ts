/** A network and a clock that move only when told to, so that the order of events depends on the seed alone. */
import { Clock } from "../host/headless/clock.ts";
import { Network } from "../host/headless/network.ts";
import type { ClientMessage } from "../host/server/protocol.ts";

export class SteppedNetwork extends Network {
  readonly queue: (() => void)[] = [];
  /** Called as a query is sent, in time to disturb it. */
  onQuery: (() => void) | null = null;

  override send(message: ClientMessage, receive: (message: ClientMessage) => void): void {
    if (message.type === "request" && message.request.type === "query") this.onQuery?.();
    super.send(message, receive);
  }

  override post(deliver: () => void): void {
    this.queue.push(deliver);
  }
}

export class SteppedClock extends Clock {
  readonly #timers = new Map<number, { owner: object; due: number; run: () => void }>();
  #now = Date.now();
  #lastId = 0;

  override now(): number {
    return this.#now;
  }

  override set(owner: object, run: () => void, delay: number): number {
    this.#timers.set(++this.#lastId, { owner, run, due: this.#now + delay });
    return this.#lastId;
  }

  override clear(id: number): void {
    this.#timers.delete(id);
  }

  override clearAll(owner: object): void {
    for (const [id, timer] of this.#timers) if (timer.owner === owner) this.clear(id);
  }

  /** Fires the first timer that is due by then. With none, moves on to that time and returns false. */
  tick(until = this.#now): boolean {
    const [next] = [...this.#timers].filter(([, { due }]) => due <= until).sort(([, a], [, b]) => a.due - b.due);
    this.#now = Math.max(this.#now, next?.[1].due ?? until);
    if (!next) return false;
    this.clear(next[0]);
    next[1].run();
    return true;
  }
}
