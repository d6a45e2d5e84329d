import { setImmediate as nextTask } from "node:timers/promises";
import { messageOf } from "../errors.ts";
import type { InstalledSystem } from "../host/headless/read-system.ts";
import { Table, type Seat } from "../host/headless/table.ts";
import { welcomedWorld } from "../host/server/new-world.ts";
import { seedClient } from "./in-client.ts";
import { Random } from "./random.ts";
import { SteppedClock, SteppedNetwork } from "./stepping.ts";
import { Violation } from "./violation.ts";

export const PLAYERS = ["Player", "Player Two"];

/** No command sets off this many messages and timers. */
const MOST_STEPS = 5000;

class SteppedTable extends Table {
  readonly reloading: Seat[] = [];

  protected override reload(seat: Seat): void {
    this.reloading.push(seat);
  }

  /** Loading and leaving must not wait for the other clients, or they could never happen in mid-command. */
  override idle(): Promise<void> {
    return Promise.resolve();
  }
}

/** The open tabs of one world, which last from fight to fight, and the passing of time among them. */
export class Session {
  readonly network = new SteppedNetwork();
  readonly table: SteppedTable;
  readonly random = new Random(0);
  /** In the order that they loaded. */
  seats: Seat[] = [];
  /** What has been begun and has yet to return. */
  readonly pending = new Set<{ seat: Seat; label: string }>();
  /** Called when a page reloads by itself. */
  onReload: ((seat: Seat) => void) | null = null;
  readonly #clock = new SteppedClock();
  readonly #failures: string[] = [];

  constructor(readonly system: InstalledSystem) {
    this.table = new SteppedTable(system, welcomedWorld(), this.network, this.#clock);
  }

  get gms(): Seat[] {
    return this.seats.filter(({ name }) => !PLAYERS.includes(name));
  }

  seat(name: string): Seat {
    const seat = this.seats.find((each) => each.name === name);
    if (!seat) throw new Error(`${name} is not at the table.`);
    return seat;
  }

  async join(name: string): Promise<Seat> {
    const seat = await this.finish(this.table.join(name));
    await seat.evaluate(seedClient, this.random.die(2 ** 31));
    this.seats.push(seat);
    return seat;
  }

  async leave(seat: Seat): Promise<void> {
    this.seats = this.seats.filter((each) => each !== seat);
    for (const work of this.pending) if (work.seat === seat) this.pending.delete(work);
    this.assertNoErrors();
    await seat.leave();
    this.table.seats.splice(this.table.seats.indexOf(seat), 1);
  }

  async reseed(seed: number): Promise<void> {
    this.random.reseed(seed);
    this.seats.sort((a, b) => (a.name < b.name ? -1 : 1));
    for (const seat of this.seats) await seat.evaluate(seedClient, this.random.die(2 ** 31));
  }

  /** Leaves a client to get on with something. A tab that closes takes its work with it. */
  async watch(seat: Seat, label: string, running: Promise<unknown>): Promise<void> {
    const work = { seat, label };
    this.pending.add(work);
    void running
      .catch((error: unknown) => {
        const detail = error instanceof Error ? error.stack : messageOf(error);
        if (this.pending.has(work)) this.#failures.push(`${label}: ${detail}`);
      })
      .finally(() => this.pending.delete(work));
    await nextTask();
  }

  /** Delivers one message or fires one timer that is due. False if there is neither. */
  async step(): Promise<boolean> {
    const { queue } = this.network;
    const timerFirst = queue.length === 0 || this.random.oneIn(2);
    if (!(timerFirst && this.#clock.tick())) {
      const deliver = queue.shift();
      if (!deliver) return false;
      deliver();
    }
    await nextTask();
    return true;
  }

  /** Goes on until nothing more can happen without time passing. */
  async settle(): Promise<void> {
    for (let steps = 0; await this.step(); steps++) {
      if (steps > MOST_STEPS) throw new Violation("stuck round", "the clients never went quiet");
    }
    this.assertNoErrors();
    const seat = this.table.reloading.shift();
    if (!seat) return;
    if (this.seats.includes(seat)) {
      this.onReload?.(seat);
      await this.leave(seat);
      await this.join(seat.name);
    }
    await this.settle();
  }

  async wait(milliseconds: number): Promise<void> {
    const until = this.#clock.now() + milliseconds;
    await this.settle();
    while (this.#clock.tick(until)) {
      await nextTask();
      await this.settle();
    }
  }

  /** Goes on only until this is done, which must need no time to pass. */
  async finish<Value>(running: Promise<Value>): Promise<Value> {
    const state = { done: false };
    const end = (): boolean => (state.done = true);
    void running.then(end, end);
    await nextTask();
    // The first client of a process waits for the stand-in to be bundled.
    while (!state.done) if (!(await this.step())) await nextTask();
    return running;
  }

  assertNoErrors(): void {
    const [first] = [...this.table.errors, ...this.#failures];
    if (first) throw new Violation("exception", first);
  }
}
