import { describe, expect, test } from "vitest";
import { conditionEffect } from "../../src/rules/model/schema/effect.ts";
import { project } from "../../src/rules/state/secrets.ts";
import { notes } from "../rules/fight.ts";
import { endFight, expedition, holding, orc, TABLES } from "./expedition.ts";

const roll = (letters, more = {}) => ({ command: "rollTreasure", party: "party", letters, tables: TABLES, ...more });
const stash = (table) => table.state.party.party;

test("a chance is met on its own number and missed above it, and the GM sees both", () => {
  const table = expedition();
  const card = table.do(roll("C"), { d100: [20, 31, 11, 25, 21, 11], d10: [4], d6: [3], d5: [3, 4, 1] });
  expect(stash(table).coins).toEqual({ pp: 0, gp: 0, ep: 0, sp: 0, cp: 4000 });
  expect(holding(stash(table))).toEqual(["2 Agate", "1 Ruby"]);
  expect(card.report.lines.slice(0, 2)).toMatchObject([
    { key: "hoard.cp", gmOnly: true, data: { odds: " 20% [20]" }, sum: { value: 4000 } },
    { key: "hoard.sp", gmOnly: true, data: { odds: " 30% [31]" } },
  ]);
});

test("each creature rolls its own, a multiplier multiplies, and a half rounds up", () => {
  const table = expedition();
  table.do(roll("M×10", { creatures: 2 }), { d4: [1, 2, 3, 4] });
  table.do(roll("1/2K, N", { electrum: true }), { d6: [1, 2, 2, 6] });
  expect(stash(table).coins).toEqual({ pp: 0, gp: 100, ep: 6, sp: 3, cp: 0 });
});

test("magic keeps to its kind, brings its extra, and is not named to players", () => {
  const table = expedition();
  table.do(roll("B (magic only)"), { d100: [10], d3: [1], d1: [1] });
  table.do(roll("F (magic only)"), { d100: [30], d4: [4, 4, 4, 4, 4], d1: [1, 1, 1, 1, 1] });
  expect(holding(stash(table))).toEqual(["1 Axe", ...Array(5).fill("1 Potion")]);
  const card = table.do(roll("D (magic only)"), { d100: [15], d7: [5, 7], d1: [1, 1, 1] });
  expect(holding(stash(table)).slice(6)).toEqual(["1 Axe", "1 Axe", "1 Potion"]);
  const seen = JSON.stringify(project(card.report, { isGM: false, owns: () => true }));
  expect(seen).toContain("Axe ×2, Potion");
  expect(seen).not.toMatch(/Poison|\+2|%/);
});

test.each([
  [roll("C, dragon"), { reason: "badLetters", data: { text: "dragon" } }],
  [roll(" "), { reason: "noLetters" }],
  [roll("M", { creatures: 101 }), { reason: "badRequest" }],
  [roll("Q×100", { creatures: 6 }), { reason: "tooManyFinds" }],
  [roll("T"), { reason: "badTreasureTable", data: { name: "Scrolls" } }],
  [roll("Q", { tables: { Gems: [{ weight: 1, table: "Gems" }] } }), { reason: "badTreasureTable" }],
])("a roll that cannot be made is refused with its reason: %#", (request, refusal) => {
  expect(expedition().attempt(request, () => 1)).toMatchObject(refusal);
});

test("typed dice are rolled as they were typed, for each creature", () => {
  const table = expedition();
  table.do(roll("2d6+3 sp and 1d4×10 gp and 1d4-3 cp", { creatures: 2 }), { d6: [1, 2, 3, 4], d4: [2, 4, 1, 1] });
  expect(stash(table).coins).toMatchObject({ sp: 16, gp: 60, cp: 0 });
});

test("only the GM rolls treasure", () => {
  expect(expedition().attempt(roll("M"), {}, { player: true })).toEqual({ reason: "gmOnly" });
});

describe("looting after a fight", () => {
  const fled = orc({ hp: 5, effects: { flight: conditionEffect(["fleeing"]) } });
  const loot = (offer, more) => ({
    ...{ command: "loot", party: "party", offer, tables: TABLES, carried: [], lairs: [], gear: [] },
    ...more,
  });

  test("it is done once, takes no gear from one who fled, and is offered again after an undo", () => {
    const table = expedition({ "Orc 1": orc(), "Orc 2": orc(), "Orc 3": fled });
    const request = loot(endFight(table), { carried: [0, 1], gear: ["Spear"] });
    const card = table.do(request, { d6: [1, 2, 3, 4] });
    expect([stash(table).coins.ep, holding(stash(table))]).toEqual([10, ["2 Spear"]]);
    expect(["Orc 1", "Orc 3"].map((id) => holding(table.state.actorData[id]))).toEqual([[], ["1 Spear"]]);
    expect(table.attempt(request)).toEqual({ reason: "spoilsTaken" });

    table.do({ command: "undo", card: card.id });
    expect([stash(table).coins.ep, holding(stash(table)), holding(table.state.actorData["Orc 1"])]).toEqual([
      0,
      [],
      ["1 Spear"],
    ]);
    table.do(request, () => 1);
    expect([stash(table).coins.ep, holding(stash(table))]).toEqual([4, ["2 Spear"]]);
  });

  test("a deleted body still yields its gear, but not what was taken from one by hand", () => {
    const table = expedition({ "Orc 1": orc(), "Orc 2": orc() });
    const offer = endFight(table);
    delete table.state.actorData["Orc 1"];
    table.do({ command: "give", who: "Orc 2", target: "ann", item: "spear" });
    table.do(loot(offer, { gear: ["Spear"] }));
    expect(holding(stash(table))).toEqual(["1 Spear"]);
  });

  test("a lair is rolled only when chosen, and prose is reported", () => {
    const table = expedition({ orc: orc(), mimic: orc({ treasure: "Incidental" }) });
    const card = table.do(loot(endFight(table), { lairs: [0] }), { d100: [99, 99, 99, 99, 99, 99] });
    expect(notes(card).slice(-2)).toEqual(["treasureUnread", "found.nothing"]);
  });
});
