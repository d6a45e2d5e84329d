/** Every choice in a fight comes from its seed, so that a failure can be played again. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  reseed(seed: number): void {
    this.#state = seed;
  }

  /** From 1. Neighboring seeds give unrelated rolls. */
  die(faces: number): number {
    this.#state = (this.#state + 0x9e3779b9) >>> 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return 1 + (((bits ^ (bits >>> 15)) >>> 0) % faces);
  }

  oneIn(times: number): boolean {
    return this.die(times) === 1;
  }

  /** Undefined for an empty list. */
  any<Value>(list: readonly Value[]): Value | undefined {
    return list[this.die(list.length || 1) - 1];
  }

  pick<Value>(list: readonly Value[]): Value {
    const value = this.any(list);
    if (value === undefined) throw new Error("There is nothing to pick from.");
    return value;
  }

  id(): string {
    return Array.from({ length: 16 }, () => (this.die(36) - 1).toString(36)).join("");
  }
}
