// Published play uses descending Armor Class. Converted, it has to come out the same.
import { expect, test } from "vitest";
import {
  attack,
  cast,
  duel,
  foe,
  hero,
  hp,
  linesOf,
  longSword,
  notesOf,
  range,
  sleep,
  statuses,
  swing,
} from "../../../test/rules/arms.ts";
import { character, monster, spell, TestTable } from "../../../test/rules/table.ts";
import { otherNotation } from "../creature/figures.ts";
import { TWENTY_THAT_HITS } from "./to-hit/twenty-that-hits.ts";

const striker = (thac0) => monster({ attackBonus: otherNotation(thac0), items: [longSword()] });
const target = (descending) => foe({ armorClass: otherNotation(descending) });
const hits = (thac0, descending, modifier, d20) =>
  swing(duel(striker(thac0), target(descending)), { modifier }, (sides) => (sides === 20 ? d20 : 1)).outcome !== "miss";

test("every d20, THAC0 and Armor Class agrees with descending arithmetic", () => {
  const wrong = [];
  for (const thac0 of range(-5, 25))
    for (const descending of range(-10, 10))
      for (const d20 of range(1, 20)) {
        const enough = d20 >= thac0 - descending;
        const expected = d20 === 20 ? (enough ? "critical" : "hit") : enough && d20 > 1 ? "hit" : "miss";
        const bonus = { value: otherNotation(thac0), parts: [] };
        if (TWENTY_THAT_HITS.judge(d20, bonus, otherNotation(descending)).outcome !== expected)
          wrong.push({ thac0, descending, d20 });
      }
  expect(wrong).toEqual([]);
});

test("§2.2: THAC0 16 is +4, AC 2 is 18, and the blow still needs 14", () => {
  expect([otherNotation(16), otherNotation(2)]).toEqual([4, 18]);
  expect(range(1, 20).filter((d20) => hits(16, 2, 0, d20))).toEqual(range(14, 20));
});

test.each([
  ["R1 Zallo charges", 17, 6, 2 + 3, 6, [9], [3, 4]],
  ["R1 Zallo without the charge", 17, 6, 3, 8, [9], [3, 4]],
  ["R1 #3 on Rhelos", 18, 4, -1 - 2, 17, [17], []],
  ["R1 #5 on Razzo", 18, 3, -1 - 2, 18, [19], []],
  ["R3 a broad sword on Roose", 18, 2, 2, 14, [], [3]],
  ["R3 a guisarme on Roose", 18, 2, -1, 17, [], [13]],
  ["R5 Razzo, two-handed", 18, 2, 3, 13, [14], []],
  ["R7 Zerem on Roose", 19, 6, 1 + 1, 11, [18], []],
])("%s", (_, thac0, descending, modifier, needs, hit, missed) => {
  const rolls = [needs - 1, ...missed, needs, ...hit];
  expect(rolls.filter((d20) => hits(thac0, descending, modifier, d20))).toEqual([needs, ...hit]);
});

test("R1 #3 on Rhelos: 17 + 2 − 3 meets 16, 32 falls to 26, and the spell is lost", () => {
  const rhelos = hero("cleric", 7, { hp: 32, adjustments: { armorClass: 6 }, items: [sleep] });
  const table = new TestTable({
    a: { sheet: striker(18), side: "foes" },
    b: { sheet: rhelos, side: "party", at: [1, 0] },
  });
  table.do({ command: "start" });
  table.do({ command: "declare", who: "b", item: "sleep" });
  table.do({ command: "initiative", faces: { foes: 1, party: 10 } });
  const card = table.do(attack({ modifier: -3 }), { d20: [17], d8: [6] });
  expect(linesOf(card, "attack")).toMatchObject([{ bonus: { value: -1 }, armorClass: { value: 16 }, outcome: "hit" }]);
  expect([hp(table), table.state.sheet.b.items.sleep.memorized, notesOf(card)]).toEqual([26, 0, ["spoiledByDamage"]]);
});

// An item has no sheet, so a creature that also needs 16 stands in for the cloak.
test.each([
  ["R2 Regga's poison save", hero("thief", 4), "death", 2, 11, 9, false],
  ["R3 Zerem's save", hero("mage", 6), "spell", 0, 10, 10, true],
  ["R6 the cloak's save", monster(), "wand", 2 + 2 + 4, 8, 13, true],
])("%s", (_, sheet, save, modifier, needs, rolled, success) => {
  const saves = (d20) =>
    linesOf(
      duel(sheet).do({ command: "check", who: "a", check: { kind: "save", save }, modifier }, { d20: [d20] }),
      "test",
    )[0].success;
  expect([saves(needs - 1), saves(needs), saves(rolled)]).toEqual([false, true, success]);
});

test("R5 shocking grasp: 5 + 4 = 9 kills 6 hit points", () => {
  const grasp = spell("Grasp", {
    activity: { delivery: "touch", attack: true, hitPoints: { formula: "1d8", bonus: { step: 1 } } },
  });
  const table = duel(hero("mage", 4, { items: [grasp] }), monster({ hp: 6 }));
  expect(linesOf(table.do(cast(grasp), { d20: [15], d8: [5] }), "damage")[0].amount).toBe(9);
  expect(statuses(table)).toEqual(["dead"]);
});

test.each([
  ["Zallo", character, [23, 13, 5, -3], ["dying"]],
  ["the imp", monster, [14, 4, 5, 1, 2, 3], []],
  ["Rhelos", character, [32, 26, 22], []],
  ["Roose", character, [12, 7, 2], []],
])("the hit points of %s", (_, make, [first, ...later], conditions) => {
  const table = duel(make({ hp: first }));
  const played = later.map((next, index) => {
    const change = next - (later[index - 1] ?? first);
    table.do({ command: change < 0 ? "damage" : "heal", who: "a", formula: String(Math.abs(change)) });
    return hp(table, "a");
  });
  expect([played, statuses(table, "a")]).toEqual([later, conditions]);
});
