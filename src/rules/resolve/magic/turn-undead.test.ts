import { expect, test } from "vitest";
import { duel, fight, hero, hp, printed, range, refused, statuses } from "../../../../test/rules/arms.ts";
import { monster, TestGame } from "../../../../test/rules/game.ts";
import { turningEntry } from "./turn-undead.ts";

const TABLE = printed(`
undead,1,2,3,4,5,6,7,8,9,10-11,12-13,14+
skeleton,10,7,4,T,T,D,D,D*,D*,D*,D*,D*
zombie,13,10,7,4,T,T,D,D,D*,D*,D*,D*
ghoul,16,13,10,7,4,T,T,D,D,D*,D*,D*
shadow,19,16,13,10,7,4,T,T,D,D,D*,D*
wight,20,19,16,13,10,7,4,T,T,D,D,D*
ghast,,20,19,16,13,10,7,4,T,T,D,D
wraith,,,20,19,16,13,10,7,4,T,T,D
mummy,,,,20,19,16,13,10,7,4,T,T
spectre,,,,,20,19,16,13,10,7,4,T
vampire,,,,,,20,19,16,13,10,7,4
ghost,,,,,,,20,19,16,13,10,7
lich,,,,,,,,20,19,16,13,10
special,,,,,,,,,20,19,16,13`);

const WORDS = { T: "turned", D: "destroyed", "D*": "destroyedMore" };
const columnOf = (level) => (level < 10 ? level : level < 12 ? "10-11" : level < 14 ? "12-13" : "14+");

test.each(TABLE.map((row, rank) => [row.undead, row, rank]))("the row for a %s", (_, row, rank) => {
  const levels = range(1, 20);
  expect(levels.map((level) => turningEntry(level, rank))).toEqual(
    levels.map((level) => WORDS[row[columnOf(level)]] ?? row[columnOf(level)]),
  );
});

const skeleton = monster({ turnsAs: "skeleton" });
const turn = { command: "turnUndead", who: "a", targets: ["b"] };

/** Turns a crowd, and returns what became of each. */
function turnCrowd(level, crowd, dice) {
  const others = Object.fromEntries(crowd.map((actorData, i) => [`u${i}`, { actorData, at: [2, i] }]));
  const table = new TestGame({ a: { actorData: hero("cleric", level) }, ...others });
  table.do({ ...turn, targets: Object.keys(others) }, dice);
  return Object.keys(others).map((id) => statuses(table, id).join());
}

test("a 1st-level cleric turns skeletons on 10, and 9 rolls no more dice", () => {
  expect(turnCrowd(1, [skeleton], { d20: [10], d6: [1, 1] })).toEqual(["turned"]);
  expect(turnCrowd(1, [skeleton], { d20: [9] })).toEqual([""]);
});

test("one die is read against each kind, and the 2d6 take the weakest first", () => {
  const [zombie, wight] = [monster({ turnsAs: "zombie", hitDice: "2" }), monster({ turnsAs: "wight", hitDice: "4+3" })];
  const crowd = [wight, zombie, zombie, skeleton, monster()];
  expect(turnCrowd(1, crowd, { d20: [13], d6: [1, 1] })).toEqual(["", "turned", "", "turned", ""]);
  expect(turnCrowd(1, crowd, { d20: [13], d6: [6, 6] })).toEqual(["", "turned", "turned", "turned", ""]);
});

test("D destroys, and D* takes 2d4 more", () => {
  const dead = (fates) => fates.filter((fate) => fate === "dead").length;
  expect(dead(turnCrowd(6, Array(8).fill(skeleton), { d20: [1], d6: [1, 2] }))).toBe(3);
  expect(dead(turnCrowd(8, Array(8).fill(skeleton), { d20: [1], d6: [1, 2], d4: [1, 2] }))).toBe(6);
});

test.each([
  ["1", 10],
  ["2", 16],
  ["3", 19],
  ["4", 19],
  ["5", 20],
])("an unnamed undead of %s Hit Dice needs %i", (hitDice, needed) => {
  const crowd = [monster({ hitDice, kinds: ["Undead "] })];
  expect(turnCrowd(1, crowd, { d20: [needed], d6: [1, 1] })).toEqual(["turned"]);
  expect(turnCrowd(1, crowd, { d20: [needed - 1] })).toEqual([""]);
});

test("an undead that is immune to turning is neither turned nor destroyed", () => {
  expect(
    turnCrowd(14, [monster({ turnsAs: "skeleton", defenses: { conditions: ["turned"] } })], { d20: [20] }),
  ).toEqual([""]);
});

test("turning twice leaves one condition, and its bearer cannot attack the priest", () => {
  const table = duel(hero("cleric", 4), skeleton);
  table.do(turn, () => 1);
  table.do(turn, () => 1);
  expect([statuses(table), hp(table)]).toEqual([["turned"], 10]);
  expect(refused(table, { command: "attack", who: "b", targets: ["a"] })).toBe("charmed");
});

test("turning takes a priest, a target and the action", () => {
  expect(refused(duel(hero("paladin", 2), skeleton), turn)).toBe("cannotTurn");
  expect(refused(duel(hero("cleric", 1)), { ...turn, targets: [] })).toBe("noTarget");
  const table = fight(hero("cleric", 1), skeleton);
  table.do(turn, { d20: [2] });
  expect(refused(table, turn)).toBe("actionSpent");
});
