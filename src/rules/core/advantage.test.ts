import { expect, test } from "vitest";
import { rollKept } from "./advantage.ts";
import { rollDice } from "./roll.ts";

const [UP, DOWN] = ["advantage", "disadvantage"];

test.each([
  [[], "high", 1, 15],
  [[UP], "high", 2, 15],
  [[UP, UP, UP], "high", 2, 15],
  [[DOWN, DOWN], "high", 2, 7],
  [[UP], "low", 2, 7],
  [[DOWN], "low", 2, 15],
  [[UP, DOWN, DOWN], "high", 1, 15],
])("%j, where %s is better, rolls %i and of 15 and 7 keeps %i", (edges, better, count, kept) => {
  const procedure = rollKept(
    20,
    better,
    edges.map((edge) => ({ edge, cause: "chosen" })),
  );
  expect(procedure.next().value.count).toBe(count);
  expect(procedure.next([15, 7].slice(0, count)).value.kept).toBe(kept);
});

test.each([[[0]], [[7]], [[1.5]], [[1, 2]], [[]], [true]])("%j is no answer for one d6", (answer) => {
  const procedure = rollDice(1, 6);
  procedure.next();
  expect(() => procedure.next(answer)).toThrow("tableChanged");
});
