import { expect, test } from "vitest";
import { beat, playedBy } from "./play-clock.ts";

test("the clock of play loses nothing between beats, and stands while it is stopped", () => {
  let clock = beat({ seconds: 0, at: null }, 1000, true);
  expect(beat(clock, 30_999, true)).toBeNull();
  for (const now of [31_600, 62_200, 92_800]) clock = beat(clock, now, true);
  expect(playedBy(clock, 101_000)).toBe(100);
  clock = beat(clock, 101_000, false);
  expect([playedBy(clock, 9_000_000), beat(clock, 9_000_000, false)]).toEqual([100, null]);
  expect(playedBy(beat(clock, 9_000_000, true), 9_020_000)).toBe(120);
});

test("a week with no GM costs a minute and a half", () => {
  expect(beat({ seconds: 100, at: 0 }, 7 * 86_400_000, true).seconds).toBe(190);
});
