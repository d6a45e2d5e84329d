export interface ClockData {
  /** World time in seconds. */
  time: number;
  /** By fight: the seconds that other fights' rounds have added to the world's time, and that it has yet to play. */
  behind: Record<string, number>;
}

/** Fights that are played at once share the world's minutes, so each has a time of its own until it has caught up. */
export class Clock {
  constructor(
    readonly data: ClockData,
    readonly fight: string | null,
  ) {}

  /** The time in the command's own fight, or else the world's. */
  get time(): number {
    return this.timeIn(this.fight);
  }

  get isShared(): boolean {
    return Object.values(this.data.behind).some((seconds) => seconds !== 0);
  }

  timeIn(fight: string | null): number {
    return this.data.time - (fight === null ? 0 : (this.data.behind[fight] ?? 0));
  }

  /** Time passes for everyone. */
  pass(seconds: number): void {
    this.data.time += seconds;
  }

  /** A round passes in this fight alone. Returns the seconds of it that are new to the world. */
  passRound(seconds: number): number {
    const { behind } = this.data;
    const fresh = Math.min(Math.max(seconds - (this.data.time - this.time), 0), seconds);
    this.pass(fresh);
    for (const [id, lag] of Object.entries(behind)) behind[id] = lag + fresh - (id === this.fight ? seconds : 0);
    return fresh;
  }
}
