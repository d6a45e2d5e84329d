import { expect, test } from "vitest";
import { Clock } from "./clock.ts";

test("a timer that falls due just after another fires while the clients settle", async () => {
  const clock = new Clock();
  const fired = [];
  clock.set({}, () => fired.push("first"), 3_600_000);
  const second = new Promise((resolve) => clock.set({}, () => resolve(fired.push("second")), 3_600_005));
  await clock.advance(7_200_000, () => second);
  expect(fired).toEqual(["first", "second"]);
});
