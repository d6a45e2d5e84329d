import { expect, test } from "vitest";
import { copy } from "../../src/rules/core/changes.ts";
import { constitutionShift, hitPointTotal } from "../../src/rules/model/character/hit-points.ts";
import { attackBonus } from "../../src/rules/model/statistics/statistics.ts";
import { drainLevels } from "../../src/rules/resolve/damage/drain.ts";
import { Draft } from "../../src/rules/state/draft.ts";
import { duel, hero, partsOf } from "../rules/arms.ts";
import { character, monster } from "../rules/game.ts";

const SWIMMING = {
  name: "Swimming",
  img: "",
  description: "",
  ability: "str",
  modifier: 0,
  slots: 1,
  groups: ["general"],
};
const up = (item, more) => ({ command: "levelUp", who: "a", item, ...more });
const BACK = { command: "takeLevelBack", who: "a" };
const points = (skill, count) => ({ skill, points: count });

function seated(actorData) {
  const table = duel(actorData);
  return [table, table.state.actorData.a];
}

test("a level needs its experience, unless the GM overrides", () => {
  const [table, actorData] = seated(hero("fighter", 1, { xp: 1999 }));
  expect(table.attempt(up("fighter"))).toEqual({ reason: "tooLittleExperience", data: { xp: 2000 } });
  table.do(up("fighter", { override: true }), { d10: [4] });
  expect([actorData.items.fighter.level, actorData.hp]).toEqual([2, { value: 14, max: 14 }]);
});

test("a second click on the same level gains nothing", () => {
  const [table] = seated(hero("fighter", 1, { xp: 9000 }));
  table.do(up("fighter", { level: 2 }), { d10: [4] });
  expect(table.attempt(up("fighter", { level: 2 })).reason).toBe("tableChanged");
});

test.each([
  ["fighter", 1, 18, { d10: [1] }, 5],
  ["cleric", 1, 18, { d8: [1] }, 3],
  ["mage", 1, 3, { d4: [1] }, 1],
  ["fighter", 1, 21, { d10: [1] }, 9],
  ["fighter", 9, 18, {}, 3],
])("a %s of level %i with Constitution %i rolls %o and gains %i", (name, level, con, dice, gain) => {
  const [table, actorData] = seated(hero(name, level, { xp: 999_999, abilities: { con } }));
  table.do(up(name), dice);
  expect(actorData.hp.max).toBe(10 + gain);
});

test.each([
  ["the dead", -10],
  ["the dying", -2],
])("a level raises the maximum of %s, and heals nothing", (_, value) => {
  const [table, actorData] = seated(hero("fighter", 1, { xp: 2000, hp: { value, max: 10 } }));
  table.do(up("fighter"), { d10: [8] });
  expect(actorData.hp).toEqual({ value, max: 18 });
});

test("the maximum shows its parts, and follows a change of Constitution", () => {
  const [table, actorData] = seated(hero("fighter", 1, { xp: 9000, abilities: { con: 16 } }));
  for (const die of [5, 6]) table.do(up("fighter"), { d10: [die] });
  expect(partsOf(hitPointTotal(actorData))).toEqual({ dice: 11, constitution: 4, adjustment: 10 });
  expect([14, 16, 18].map((con) => constitutionShift(actorData.history, { ...actorData, abilities: { con } }))).toEqual(
    [-4, 0, 4],
  );
});

test.each([
  ["taken back", () => BACK],
  ["undone", (card) => ({ command: "undo", card: card.id })],
])("a level with all its choices can be %s", (_, reversal) => {
  const [table, actorData] = seated(hero("thief", 3, { xp: 5000, weaponSkills: [{ weapon: "Dagger", slots: 1 }] }));
  const before = copy(actorData);
  const choices = {
    weapons: [{ weapon: "Sling", slots: 1 }],
    proficiencies: [SWIMMING],
    skillPoints: [points("openLocks", 15)],
  };
  const card = table.do(up("thief", choices), { d6: [6] });
  expect([actorData.weaponSkills.length, actorData.skillPoints.openLocks, Object.keys(actorData.items).length]).toEqual(
    [2, 15, 3],
  );
  table.do(reversal(card));
  expect(actorData).toEqual(before);
});

test.each([
  ["weaponBarred", { weapons: [{ weapon: "Halberd", slots: 1 }] }],
  ["noWeaponSlots", { weapons: ["Club", "Dart", "Sling"].map((weapon) => ({ weapon, slots: 1 })) }],
  ["cannotSpecialize", { weapons: [{ weapon: "Dagger", slots: 2 }] }],
  ["alreadyKnown", { proficiencies: [SWIMMING, SWIMMING] }],
  ["noNonweaponSlots", { proficiencies: [{ ...SWIMMING, slots: 4, groups: ["priest"] }] }],
  ["tooManyPoints", { skillPoints: [points("openLocks", 10), points("openLocks", 6)] }],
  ["noSkillPoints", { skillPoints: [points("openLocks", 15), points("findTraps", 15), points("detectNoise", 1)] }],
  ["badRequest", { skillPoints: [points("openLocks", -5)] }],
])("a thief's second level is refused as %s before any die is rolled", (reason, choices) => {
  const [table] = seated(hero("thief", 1, { xp: 1250, skillPoints: { pickPockets: 30, climbWalls: 30 } }));
  expect(table.attempt(up("thief", choices)).reason).toBe(reason);
});

test("the first level cannot be taken back, and only an owner changes levels", () => {
  const [table] = seated(hero("fighter", 1, { xp: 2000 }));
  expect(table.attempt(BACK).reason).toBe("noLevel");
  expect(table.attempt(up("fighter"), {}, { player: true }).reason).toBe("notYours");
});

const DUAL = { command: "dualClass", who: "a", item: "thief" };
const convert = (more, level = 3) =>
  character({
    classes: [
      { name: "fighter", level },
      { name: "thief", level: 0 },
    ],
    xp: 5000,
    abilities: { str: 15, dex: 17 },
    ...more,
  });

test.each([
  ["a dwarf", convert({ race: "dwarf" })],
  ["Strength 14", convert({ abilities: { str: 14, dex: 17 } })],
  ["Dexterity 16", convert({ abilities: { str: 15, dex: 16 } })],
  ["level 1", convert({}, 1)],
])("%s cannot dual-class", (_, actorData) => expect(duel(actorData).attempt(DUAL).reason).toBe("cannotDualClass"));

test("a former class sleeps and gives no Hit Dice until it is passed", () => {
  const [table, actorData] = seated(convert());
  table.do(DUAL);
  expect([actorData.xp, attackBonus(actorData), actorData.hp.max]).toEqual([0, 0, 10]);
  actorData.xp = 5000;
  expect(table.attempt(up("fighter")).reason).toBe("cannotAdvance");
  table.do(up("thief"));
  table.do(up("thief"));
  expect([attackBonus(actorData), actorData.hp.max]).toEqual([1, 10]);
  table.do(up("thief"), { d6: [4] });
  expect([attackBonus(actorData), actorData.hp.max]).toEqual([2, 14]);
});

test("taking back a dual class's first level restores the old class and its experience", () => {
  const [table, actorData] = seated(convert());
  const before = copy(actorData);
  table.do(DUAL);
  table.do(BACK);
  expect(actorData).toEqual(before);
});

function drained(table, levels) {
  const draft = new Draft(table.view());
  drainLevels(draft, draft.creature("a"), levels);
  return draft.creature("a").actorData;
}
const isDead = ({ effects }) => Object.values(effects).some(({ statuses }) => statuses.includes("dead"));

test("drain takes the latest levels with their hit points, and leaves experience halfway up", () => {
  const [table] = seated(hero("fighter", 1, { xp: 5000 }));
  for (const die of [3, 9]) table.do(up("fighter"), { d10: [die] });
  expect(drained(table, 1)).toMatchObject({ xp: 3000, hp: { value: 13, max: 13 }, items: { fighter: { level: 2 } } });
  expect([2, 3, 9].map((levels) => isDead(drained(table, levels)))).toEqual([false, true, true]);
});

test("a multiclass character keeps every class, and dies when none has a second level to lose", () => {
  const classes = ["fighter", "mage"].map((name) => ({ name, level: 1 }));
  const [table] = seated(character({ race: "elf", classes, xp: 4000 }));
  table.do(up("fighter"), { d10: [6] });
  const [once, twice] = [1, 2].map((levels) => drained(table, levels));
  // Halfway up the fighter's first level is 1,000, and that is half of the whole.
  expect([once.xp, isDead(once), isDead(twice)]).toEqual([2000, false, true]);
  expect([twice.items.fighter.level, twice.items.mage.level]).toEqual([1, 1]);
});

test("a drained monster loses Hit Dice, and dies at none", () => {
  const table = duel(monster({ hitDice: "4+1", attackBonus: 3, hp: 20 }));
  expect(drained(table, 2)).toMatchObject({ hitDice: "2+1", attackBonus: 1, hp: { value: 10, max: 10 } });
  expect([3, 4].map((levels) => isDead(drained(table, levels)))).toEqual([false, true]);
});
