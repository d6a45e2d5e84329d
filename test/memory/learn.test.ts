import { expect, test } from "vitest";
import { arcane, CANTRIPS, CURE, ENLARGE, MISSILE, PHANTASM, REDUCE, SLEEP, spellsOf, study, WEB } from "./casters.ts";

const learn = (table, spell, roll, more = {}) =>
  table.attempt({ command: "learnSpell", who: "pc", spell, ...more }, roll ? { d100: [roll] } : {});
const book = (table) => spellsOf(table).map(({ name }) => name);

test.each([
  ["mage", 16, MISSILE, 70],
  ["mage", 9, MISSILE, 35],
  ["invoker", 16, MISSILE, 85],
  ["invoker", 16, PHANTASM, 55],
])("a %s of Intelligence %i learns on the chance and not above it", (key, int, spell, chance) => {
  const [lucky, unlucky] = [study({ [key]: 1 }, { int }), study({ [key]: 1 }, { int })];
  learn(lucky, spell, chance);
  learn(unlucky, spell, chance + 1);
  expect([book(lucky), book(unlucky)]).toEqual([[spell.name], []]);
  expect(spellsOf(lucky)[0].memorized).toBe(0);
});

test("a failure bars both forms until the next level", () => {
  const table = study({ mage: 1 });
  learn(table, ENLARGE, 100);
  expect([learn(table, ENLARGE).reason, learn(table, REDUCE).reason]).toEqual(["failedToLearn", "failedToLearn"]);
  table.state.actorData.pc.items.mage.level = 2;
  learn(table, ENLARGE, 1);
  expect(book(table)).toEqual(["Enlarge"]);
});

test("undo takes back a failure, and a success", () => {
  const table = study({ mage: 1 });
  table.do({ command: "undo", card: learn(table, SLEEP, 100).id });
  table.do({ command: "undo", card: learn(table, SLEEP, 1).id });
  expect([book(table), table.state.actorData.pc.failedSpells]).toEqual([[], []]);
});

test("Intelligence 9 allows six spells of a level, and a reversible spell counts once", () => {
  const four = [..."ABCD"].map((name) => arcane(name, 1, "Alteration"));
  const table = study({ mage: 3 }, { int: 9 }, [...four, ENLARGE, REDUCE]);
  learn(table, SLEEP, 1);
  expect(learn(table, MISSILE)).toEqual({ reason: "bookFull", data: { level: 1, most: 6 } });
  expect(learn(table, WEB, 1).reason).toBeUndefined();
});

test.each([
  [SLEEP, "opposedSchool"],
  [WEB, "levelLocked"],
  [REDUCE, "alreadyInBook"],
  [CURE, "needsNoLearning"],
  [CANTRIPS[0], "needsNoLearning"],
])("an invoker of level 1 is refused $name before any roll", (spell, reason) => {
  expect(learn(study({ invoker: 1 }, {}, [ENLARGE]), spell).reason).toBe(reason);
});

test("the GM's override writes a spell in with no roll", () => {
  const table = study({ invoker: 1 });
  learn(table, SLEEP, null, { override: true });
  expect(book(table)).toEqual(["Sleep"]);
});
