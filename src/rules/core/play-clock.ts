import { clamp } from "./numbers.ts";

/** The time that has been played, as a GM's client last wrote it down. */
export interface PlayClock {
  seconds: number;
  /** When that was, in server milliseconds; null while the clock is stopped. */
  at: number | null;
}

/** Seconds between writings. */
export const BEAT = 30;

/** With no GM to write it down, the clock stops this long after the last beat. A hidden tab may beat once a minute. */
const LONGEST_SILENCE = 90;

export function playedBy({ seconds, at }: PlayClock, now: number): number {
  return at === null ? seconds : seconds + clamp(Math.floor((now - at) / 1000), 0, LONGEST_SILENCE);
}

/** The clock to write, or null if it is up to date. It is a reading and not a sum, so two writers do no harm. */
export function beat(clock: PlayClock, now: number, running: boolean): PlayClock | null {
  const { at } = clock;
  // The server's time starts again at each launch, which leaves the last reading in the future.
  if (at === null ? !running : running && Math.abs(now - at) < BEAT * 1000) return null;
  // The odd milliseconds are carried over, or each beat would lose them.
  const odd = at === null ? 0 : Math.max(now - at, 0) % 1000;
  return { seconds: playedBy(clock, now), at: running ? now - odd : null };
}
