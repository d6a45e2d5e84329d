// World time is in seconds.
export const MINUTE = 60;
export const TURN = 10 * MINUTE;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The longest skip or rest. */
export const MOST_DAYS = 365;

interface Moment {
  /** The world begins on day 1. */
  day: number;
  /** Such as `08:30`. */
  time: string;
  /** The turn of the hour, from 1 to 6. */
  turn: number;
}

export function momentOf(worldTime: number): Moment {
  const days = Math.floor(worldTime / DAY);
  const today = worldTime - days * DAY;
  const [hours, minutes] = [Math.floor(today / HOUR), Math.floor((today % HOUR) / MINUTE)];
  const time = [hours, minutes].map((each) => String(each).padStart(2, "0")).join(":");
  return { day: days + 1, time, turn: Math.floor((minutes * MINUTE) / TURN) + 1 };
}
