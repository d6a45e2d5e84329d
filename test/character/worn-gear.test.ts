import { describe, expect, test } from "vitest";
import { thiefSkill } from "../../src/rules/model/character/thief-skills.ts";
import { loadOf } from "../../src/rules/model/statistics/load.ts";
import { saveBonus, saveNeeded } from "../../src/rules/model/statistics/saving-throws.ts";
import { armorClass, movementRate } from "../../src/rules/model/statistics/statistics.ts";
import { armor, character, monster } from "../rules/game.ts";

const PLATE = armor("Plate Mail", 7, { bulk: "heavy", weight: 50 });
const CHAIN = armor("Chain Mail", 5, { bulk: "chain" });
const LEATHER = armor("Leather", 2, { bulk: "leather" });
const SHIELD = armor("Shield", 1, { kind: "shield" });
const ring = (magicBonus) => armor(`Ring ${magicBonus}`, 0, { kind: "protection", magicBonus });
const cloak = (magicBonus) => armor(`Cloak ${magicBonus}`, 0, { kind: "protection", magicBonus, substance: "cloth" });
const magic = (piece, magicBonus) => ({ ...piece, magicBonus });
const defenses = (actorData) => [armorClass(actorData).value, saveBonus(actorData, "spell").value];

describe("magic armor and load, at Strength 10: unencumbered to 40 pounds, and 110 at most", () => {
  test.each([
    ["plain plate slows", PLATE, 0, "light", 8],
    ["magic plate does not", magic(PLATE, 2), 0, "unencumbered", 12],
    ["unless it is only carried", { ...magic(PLATE, 2), carry: "carried" }, 0, "light", 8],
    ["the rest of the load still tells", magic(PLATE, 2), 55, "moderate", 6],
    ["and it counts toward the limit", magic(PLATE, 2), 56, "overloaded", 0],
  ])("%s", (_, piece, otherLoad, category, rate) => {
    const actorData = character({ items: [piece], otherLoad });
    expect([loadOf(actorData).category, movementRate(actorData).value]).toEqual([category, rate]);
  });
});

test.each([
  ["a ring and a cloak add up", [ring(1), cloak(2)], 13, 3],
  ["two of either do not", [ring(1), ring(2), cloak(1), cloak(2)], 14, 4],
  ["a cloak works over plain leather", [LEATHER, cloak(2)], 14, 2],
  ["and with bracers", [armor("Bracers", 4), cloak(2)], 16, 2],
  ["but not over chain", [CHAIN, cloak(2)], 15, 0],
  ["or magic leather", [magic(LEATHER, 1), cloak(2)], 13, 0],
  ["or with a shield", [SHIELD, cloak(2)], 11, 0],
  ["an idle cloak does not hide a lesser ring", [CHAIN, cloak(2), ring(1)], 16, 1],
  ["a ring adds only to saves over magic armor", [magic(CHAIN, 1), ring(2)], 16, 2],
])("%s", (_, items, ...expected) => {
  expect(defenses(character({ items }))).toEqual(expected);
});

test.each([
  [10, [PLATE, ring(1)], 18, 1],
  [13, [PLATE], 17, 0],
  [13, [LEATHER, SHIELD], 13, 0],
  [17, [LEATHER, ring(1)], 17, 1],
  [8, [], 8, 0],
  [8, [SHIELD], 9, 0],
])("a monster of printed Armor Class %i counts its gear once (%#)", (printed, items, ...expected) => {
  expect(defenses(monster({ armorClass: printed, items }))).toEqual(expected);
});

test.each([
  ["4+1", "Low (8)", 11, 14],
  ["6+6", "Low (5-7)", 10, 13],
  ["15", "Non- (0)", 4, 13],
  ["5", "non-intelligent", 11, 16],
  ["15", "Non- to low (0-7)", 4, 7],
  ["15", "Animal (1)", 4, 7],
  ["2+4", "", 13, 16],
  ["1-1", "Low (5-7)", 16, 19],
  ["8 hp", "", 14, 17],
  ["6 hp", "", 16, 19],
])("%s Hit Dice and intelligence %j save against death on %i and spells on %i", (hitDice, intelligence, ...needed) => {
  const actorData = monster({ hitDice, intelligence });
  expect([saveNeeded(actorData, "death"), saveNeeded(actorData, "spell")]).toEqual(needed);
});

test("a skill stops at 0%, and points spent on it first make up the shortfall", () => {
  const dwarf = (readLanguages) =>
    character({ race: "dwarf", classes: [{ name: "thief", level: 1 }], skillPoints: { readLanguages } });
  expect([0, 15].map((points) => thiefSkill(dwarf(points), "readLanguages").value)).toEqual([0, 10]);
});
