import { expect, test } from "vitest";
import { wander } from "../../src/rules/campaign/time/pass-time.ts";
import { Draft } from "../../src/rules/state/draft.ts";
import { party, TestGame } from "../rules/game.ts";

const [TURN, HOUR, YEAR] = [600, 3600, 365 * 86_400];

function pass(from, to, face, settings = {}) {
  const wandering = { table: "RollTable.halls", every: 6, chance: 1, ...settings };
  const draft = new Draft(new TestGame({}, { parties: { band: party([], { wandering }) } }).view());
  const procedure = wander(draft, draft.party("band"), from, to);
  const dice = [];
  let step = procedure.next();
  for (; !step.done; step = procedure.next([face])) dice.push(`${step.value.count}d${step.value.faces}`);
  return { came: step.value, dice, lines: draft.lines };
}

test("a check falls on every sixth turn, and none falls twice", () => {
  const rolled = Array.from({ length: 12 }, (_, turn) => pass(turn * TURN, (turn + 1) * TURN, 10).dice.length);
  expect(rolled).toEqual([0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1]);
});

test("monsters come on the chance or less, and the line is the GM's alone", () => {
  const [met, quiet] = [3, 4].map((face) => pass(0, TURN, face, { every: 1, chance: 3 }));
  expect([met.came, quiet.came, met.dice]).toEqual([TURN, null, ["1d10"]]);
  expect(met.lines).toMatchObject([{ gmOnly: true, offers: [{ name: "encounter", data: { party: "band" } }] }]);
  expect(quiet.lines).toMatchObject([{ gmOnly: true }]);
  expect(quiet.lines[0].offers).toBeUndefined();
});

test.each([
  ["no table", 0, YEAR, { table: "" }],
  ["no chance", 0, YEAR, { chance: 0 }],
  ["time that runs backward", YEAR, 0, {}],
])("nothing is rolled with %s", (_case, from, to, settings) => {
  expect(pass(from, to, 1, settings)).toEqual({ came: null, dice: [], lines: [] });
});

test("one die gives three checks their true odds: 100, 90 and 81 in 1,000", () => {
  const hours = Array.from({ length: 1000 }, (_, face) => pass(TURN, 3 * HOUR + TURN, face + 1).came / HOUR);
  expect([1, 2, 3, 0].map((hour) => hours.filter((each) => each === hour).length)).toEqual([100, 90, 81, 729]);
});

test("a year costs one die, and a certainty comes at the first check", () => {
  expect(pass(0, YEAR, 1000).dice).toEqual(["1d1000"]);
  expect(pass(0, YEAR, 1000, { chance: 10 }).came).toBe(HOUR);
});
