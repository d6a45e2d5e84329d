import { expect, test } from "vitest";
import { PRESETS } from "../../src/rules/core/presets.ts";
import { armor, character, monster, TestGame } from "../rules/game.ts";

/** The hit points lost, and the card's notes. */
function brave(hazard, dice, actorData = {}, more = {}) {
  const ann = { actorData: "type" in actorData ? actorData : character({ hp: 30, ...actorData }) };
  const table = new TestGame({ ann }, { options: PRESETS.shadowdark });
  const { lines } = table.do({ command: "hazard", hazard, who: "ann", ...more }, dice).report;
  const { value, max } = table.state.actorData.ann.hp;
  return [max - value, ...lines.flatMap(({ key }) => key ?? [])];
}

test("a climb is checked with the better of Strength and Dexterity", () => {
  expect(brave("climb", { d20: [9] }, { abilities: { str: 16, dex: 8 } })).toEqual([0]);
  expect(brave("climb", { d20: [9] }, { abilities: { str: 8, dex: 16 } })).toEqual([0]);
  expect(brave("climb", { d20: [8] }, { abilities: { str: 8, dex: 16 } })).toEqual([0, "noHeadway"]);
});

test("a climber who fails by 5 or more falls", () => {
  expect(brave("climb", { d20: [8] }, {}, { feet: 20 })).toEqual([0, "noHeadway"]);
  expect(brave("climb", { d20: [7], d6: [3, 4] }, {}, { feet: 20 })).toEqual([7, "falls"]);
});

test("a fall deals a d6 for every 10 feet", () => {
  expect(brave("fall", { d6: [1, 2, 6] }, {}, { feet: 30 })).toEqual([9, "falls"]);
});

test("rough water takes a Strength check", () => {
  const strong = { abilities: { str: 14 } };
  expect(brave("roughWater", { d20: [13] }, strong, { dc: 15 })).toEqual([0]);
  expect(brave("roughWater", { d20: [12] }, strong, { dc: 15 })).toEqual([0, "noHeadway"]);
});

test("mail swims at disadvantage and plate not at all, unless they are mithral", () => {
  const wearing = (bulk, mithral = false) => ({ items: [armor("Harness", 3, { bulk, metal: true, mithral })] });
  expect(brave("roughWater", { d20: [20, 11] }, wearing("chain"))).toEqual([0, "noHeadway"]);
  expect(brave("roughWater", {}, wearing("heavy"))).toEqual([0, "sinks"]);
  expect(brave("roughWater", { d20: [12] }, wearing("heavy", true))).toEqual([0]);
});

test("holding one's breath takes a Constitution check, and each failed round deals a d6", () => {
  const hardy = { abilities: { con: 18 } };
  expect(brave("holdingBreath", { d20: [8] }, hardy)).toEqual([0]);
  expect(brave("holdingBreath", { d20: [7], d6: [5] }, hardy)).toEqual([5]);
});

test("what runs no risk makes no check", () => {
  expect(brave("climb", {}, monster({ movement: { climb: 6 } }))).toEqual([0, "noRisk"]);
  expect(brave("roughWater", {}, monster({ movement: { swim: 12 } }))).toEqual([0, "noRisk"]);
});
