// World time is in seconds.
export const MINUTE = 60;
export const TURN = 10 * MINUTE;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The longest skip or rest. */
export const MOST_DAYS = 365;

export interface Moment {
  /** The world begins on day 1. */
  day: number;
  /** Such as `08:30`. */
  time: string;
  /** The turn of the hour, from 1 to 6. */
  turn: number;
}

/** Whole days, and the hours and minutes that are left over. */
function split(seconds: number): Record<"days" | "hours" | "minutes", number> {
  const days = Math.floor(seconds / DAY);
  const rest = seconds - days * DAY;
  return { days, hours: Math.floor(rest / HOUR), minutes: Math.floor((rest % HOUR) / MINUTE) };
}

export function momentOf(worldTime: number): Moment {
  const { days, hours, minutes } = split(worldTime);
  const time = [hours, minutes].map((each) => String(each).padStart(2, "0")).join(":");
  return { day: days + 1, time, turn: Math.floor((minutes * MINUTE) / TURN) + 1 };
}
