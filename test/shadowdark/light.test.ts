import { expect, test } from "vitest";
import { notesOf, swing } from "../rules/arms.ts";
import { monster } from "../rules/game.ts";
import { crawler, entry, ready, tableOf } from "./crawlers.ts";

const MINUTE = 60;

function delve(...names) {
  const table = tableOf(crawler({ items: names.map(entry) }));
  return {
    light: () => table.do({ command: "light", who: "a", item: entry(names[0]).id }),
    play(minutes) {
      table.played += minutes * MINUTE;
      return notesOf(table.do({ command: "review", who: ["a"] }));
    },
    /** Bright and dim feet. */
    glow: () =>
      Object.values(table.state.actorData.a.effects).flatMap(({ system }) => system.changes.map(({ value }) => value)),
  };
}

test("a torch gives no light and loses no time until someone lights it", () => {
  const { light, play, glow } = delve("Torch");
  expect([play(120), glow()]).toEqual([[], []]);
  light();
  expect([play(49), glow()]).toEqual([[], [30, 30]]);
});

test.each([
  [["Torch"], 30],
  [["Lantern", "Oil"], 60],
])("%j lights %i feet for an hour at the table, and then leaves its bearer in the dark", (names, feet) => {
  const { light, play, glow } = delve(...names);
  light();
  expect(glow()).toEqual([feet, feet]);
  expect([play(59), glow()[1]]).toEqual([["lightLow"], feet]);
  expect([play(1).length, glow()]).toEqual([1, []]);
});

test("one whom the GM marks as unable to see strikes at a disadvantage, and is struck with advantage", () => {
  const table = tableOf(crawler({ items: [ready("Mace")] }), { b: { actorData: monster(), at: [1, 0] } });
  table.do({ command: "condition", who: "a", add: "blinded" });
  const edge = (who, target) => swing(table, { who, targets: [target] }, () => 1).die.edge;
  expect([edge("a", "b"), edge("b", "a")]).toEqual(["disadvantage", "advantage"]);
});
