interface Timer {
  owner: object;
  due: number;
  run: () => void;
  handle?: NodeJS.Timeout;
}

/** Real time, plus however far a test has skipped ahead. */
export class Clock {
  readonly #timers = new Map<number, Timer>();
  #skipped = 0;
  #lastId = 0;

  now(): number {
    return Date.now() + this.#skipped;
  }

  set(owner: object, run: () => void, delay: number): number {
    const timer = { owner, run, due: this.now() + delay };
    this.#timers.set(++this.#lastId, timer);
    this.#arm(this.#lastId, timer);
    return this.#lastId;
  }

  clear(id: number): void {
    clearTimeout(this.#timers.get(id)?.handle);
    this.#timers.delete(id);
  }

  clearAll(owner: object): void {
    for (const [id, timer] of this.#timers) if (timer.owner === owner) this.clear(id);
  }

  hasTimerWithin(milliseconds: number): boolean {
    return [...this.#timers.values()].some(({ due }) => due <= this.now() + milliseconds);
  }

  /** Fires the timers that fall due, in order, letting the clients settle after each. */
  async advance(milliseconds: number, settle: () => Promise<void>): Promise<void> {
    const target = this.#skipped + milliseconds;
    for (;;) {
      const [next] = [...this.#timers].sort(([, a], [, b]) => a.due - b.due);
      if (!next || next[1].due > Date.now() + target) break;
      this.#skipTo(next[1].due - Date.now());
      this.#fire(...next);
      await settle();
    }
    this.#skipTo(target);
  }

  /** Every timer comes nearer, or one that falls due while the clients settle would wait out its first delay. */
  #skipTo(skipped: number): void {
    this.#skipped = Math.max(this.#skipped, skipped);
    for (const [id, timer] of this.#timers) this.#arm(id, timer);
  }

  #arm(id: number, timer: Timer): void {
    clearTimeout(timer.handle);
    const wait = Math.min(Math.max(timer.due - this.now(), 0), 2 ** 31 - 1);
    timer.handle = setTimeout(() => {
      this.#fire(id, timer);
    }, wait);
  }

  #fire(id: number, timer: Timer): void {
    this.clear(id);
    timer.run();
  }
}
