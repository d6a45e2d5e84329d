import type { Seat } from "../host/headless/table.ts";
import type { UserAction, VisibleState } from "./client-types.ts";
import type { Counts } from "./counts.ts";
import { performAction, readVisibleState } from "./in-client.ts";
import type { Random } from "./random.ts";
import type { Session } from "./session.ts";
import type { Setup } from "./setup.ts";
import { WriteChecker } from "./write-checker.ts";

/** One fight in progress: who is in it, and all that has been done to it. */
export class Trial {
  readonly writes: WriteChecker;
  readonly random: Random;
  /** Each ends one fault of the network. */
  readonly releases: (() => void)[] = [];
  /** The tokens that each tab has moved, and so might have left locked. */
  readonly moved = new Map<Seat, Set<string>>();
  /** A deletion may still be on its way. */
  deleting = false;
  /** Each card that a sender has been given, with the number of batches that the write checker had then yet to see. */
  readonly #told: [string, number][] = [];

  constructor(
    readonly session: Session,
    readonly setup: Setup,
    readonly counts: Counts,
    readonly steps: string[],
  ) {
    this.random = session.random;
    this.writes = new WriteChecker(counts);
  }

  /** Returns its place among the steps. */
  note(step: string): number {
    const named = this.setup.creatures.reduce(
      (text, { name, uuid, actor }) => text.replaceAll(uuid, name).replaceAll(actor._id, name),
      step,
    );
    return this.steps.push(named) - 1;
  }

  /** A player is always there, and holds all the data. */
  view(): Promise<VisibleState> {
    return this.session.seat("Player").evaluate(readVisibleState);
  }

  /** The creature's player as a rule, and otherwise any GM's tab that is open. */
  ownerOf(uuid: string): Seat | undefined {
    const player = this.setup.creatures.find((each) => each.uuid === uuid)?.player;
    return player && !this.random.oneIn(8) ? this.session.seat(player) : this.anyGM();
  }

  anyGM(): Seat | undefined {
    return this.random.any(this.session.gms);
  }

  /** Returns as soon as the client has sent its first message. */
  async begin(seat: Seat, action: UserAction, onEnd?: (refusal: string | null) => void): Promise<void> {
    const label = `${seat.name}: ${Object.values(action)
      .map((value) => (typeof value === "string" ? value : JSON.stringify(value)))
      .join(" ")}`;
    const place = this.note(label);
    if (action.kind === "move") this.moved.set(seat, (this.moved.get(seat) ?? new Set<string>()).add(action.uuid));
    const running = seat.evaluate(performAction, action).then((outcome) => {
      const refusal = typeof outcome === "string" ? outcome : null;
      if (outcome && typeof outcome === "object") this.#told.push([outcome.card, this.session.table.batches.length]);
      if (refusal) this.counts.add("Refusals", refusal);
      this.steps[place] = `${this.steps[place]} → ${refusal ?? "done"}`;
      onEnd?.(refusal);
    });
    await this.session.watch(seat, label, running);
  }

  async settle(milliseconds = 0): Promise<void> {
    if (milliseconds > 0) this.note(`${milliseconds / 1000} seconds pass`);
    await this.session.wait(milliseconds);
    this.deleting = false;
    const batches = this.session.table.batches.splice(0);
    const told = this.#told.splice(0);
    for (let seen = 0; seen <= batches.length; seen++) {
      for (const [card] of told.filter(([, after]) => after === seen)) this.writes.confirm(card);
      const batch = batches[seen];
      if (batch) this.writes.record(batch);
    }
  }
}
