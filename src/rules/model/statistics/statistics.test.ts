import { expect, test } from "vitest";
import { dagger, holding, longSword, shortBow } from "../../../../test/rules/arms.ts";
import { armor, character, monster } from "../../../../test/rules/game.ts";
import { armorClass, movementRate } from "./statistics.ts";

const chain = (magicBonus = 0) => armor("Chain", 5, { magicBonus });
const shield = armor("Shield", 1, { kind: "shield" });
const ring = armor("Ring", 0, { kind: "protection", magicBonus: 2 });

test.each([
  ["nothing", [], 10],
  ["chain and shield", [chain(), shield, longSword()], 16],
  ["chain +1", [chain(1)], 16],
  ["chain in the pack", [{ ...chain(), carry: "carried" }], 10],
  ["two suits", [chain(), armor("Leather", 2)], 15],
  ["a shield and a bow", [shield, shortBow()], 10],
  ["a shield and two weapons", [shield, longSword(), dagger()], 10],
  ["a ring +2 over chain", [chain(), ring], 17],
  ["a ring +2 over chain +1", [chain(1), ring], 16],
])("Armor Class with %s", (_, items, expected) => expect(armorClass(holding(...items)).value).toBe(expected));

test.each([
  ["human", 12],
  ["elf", 12],
  ["halfElf", 12],
  ["dwarf", 10],
  ["gnome", 10],
  ["halfling", 10],
])("the Movement Rate of a %s is %i", (race, rate) => expect(movementRate(character({ race })).value).toBe(rate));

test("a monster keeps its printed rates", () => {
  const imp = monster({ movement: { walk: 6, fly: 18 } });
  expect(["walk", "fly", "swim"].map((mode) => movementRate(imp, mode).value)).toEqual([6, 18, 0]);
});
