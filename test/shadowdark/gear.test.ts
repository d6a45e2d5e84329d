import { describe, expect, test } from "vitest";
import { armorHindrance, sinksInArmor } from "../../src/rules/model/statistics/hindrance.ts";
import { BY_SLOTS, loadOf } from "../../src/rules/model/statistics/load.ts";
import { armorClass, movementRate } from "../../src/rules/model/statistics/statistics.ts";
import { entry as oldEntry } from "../character/workshop.ts";
import { equipment } from "../rules/game.ts";
import { crawler, entry, ready } from "./crawlers.ts";

const slots = (item) => BY_SLOTS.burden(item);
const gold = ({ cost, quantity }) => (cost * quantity) / 100;
const torches = (quantity, more = {}) => crawler({ items: [{ ...entry("Torch"), quantity }], ...more });

describe("gear slots", () => {
  test("there are as many as Strength, and never under ten", () => {
    expect([4, 10, 11, 18].map((str) => loadOf(crawler({ abilities: { str } })).limits[0])).toEqual([10, 10, 11, 18]);
  });

  test("the first hundred coins are free, and each hundred begun after that takes a slot", () => {
    const used = [0, 100, 101, 200, 201].map(
      (count) => loadOf(crawler({ coins: { gp: count - (count && 1), cp: count && 1 } })).amount,
    );
    expect(used).toEqual([0, 0, 1, 1, 2]);
  });

  test("too much halves movement, and over twice the slots stops it", () => {
    expect([10, 11, 20, 21].map((count) => movementRate(torches(count)).value)).toEqual([12, 6, 6, 0]);
  });

  test("twenty arrows share a slot", () => {
    expect([0, 1, 20, 21].map((quantity) => slots({ ...entry("Arrows"), quantity }))).toEqual([0, 1, 1, 2]);
  });

  test("what is stored or in a magic bag takes none", () => {
    const bag = equipment("Bag", 1, { capacity: 250, weightless: true });
    const items = [bag, { ...entry("Pole"), container: bag.id }, { ...entry("Plate Mail"), carry: "stored" }];
    expect(loadOf(crawler({ items })).amount).toBe(1);
  });

  test("an item's own figures overrule the usual ones", () => {
    expect(slots({ ...entry("Torch"), quantity: 7, gearSlots: 2, perSlot: 3 })).toBe(6);
  });

  test.each([
    ["Long Sword", 1],
    ["Two-Handed Sword", 2],
    ["Long Bow", 1],
    ["Leather", 1],
    ["Chain Mail", 2],
    ["Plate Mail", 3],
    ["Backpack", 0],
    ["Torch", 1],
  ])("the second edition's %s takes %i", (name, count) => {
    expect(slots(oldEntry(name))).toBe(count);
  });
});

describe("the catalog", () => {
  test.each([
    ["Bastard Sword", 10, 2, "1d8/1d10"],
    ["Club", 0.05, 1, "1d4"],
    ["Crossbow", 8, 1, "1d6 far twoHanded loading"],
    ["Dagger", 1, 1, "1d4 near finesse"],
    ["Greataxe", 10, 2, "1d8/1d10"],
    ["Greatsword", 12, 2, "1d12 twoHanded"],
    ["Javelin", 0.5, 1, "1d4 far"],
    ["Longbow", 8, 1, "1d8 far twoHanded"],
    ["Longsword", 9, 1, "1d8"],
    ["Mace", 5, 1, "1d6"],
    ["Shortbow", 6, 1, "1d4 far twoHanded"],
    ["Shortsword", 7, 1, "1d6"],
    ["Spear", 0.5, 1, "1d6 near"],
    ["Staff", 0.5, 1, "1d4 twoHanded"],
    ["Warhammer", 10, 1, "1d10 twoHanded"],
  ])("%s costs %d gp, fills %i and is %s", (name, ...figures) => {
    const weapon = entry(name);
    const { damage, otherGrip, missile, twoHanded, finesse } = weapon;
    const dice = [damage.medium, otherGrip.damage.medium].filter(Boolean).join("/");
    const flags = Object.entries({ twoHanded, finesse, loading: missile.loading }).flatMap(([key, on]) =>
      on ? key : [],
    );
    expect([gold(weapon), slots(weapon), [dice, missile.distance, ...flags].filter(Boolean).join(" ")]).toEqual(
      figures,
    );
  });

  test.each([
    ["Leather Armor", 10, 1, 13, false, false],
    ["Chainmail", 60, 2, 15, true, false],
    ["Plate Mail", 130, 3, 15, true, true],
    ["Shield", 10, 1, 14, false, false],
    ["Mithral Chainmail", 4 * 60, 1, 15, false, false],
    ["Mithral Plate Mail", 4 * 130, 2, 15, false, false],
  ])("%s: %i gp, %i slots, AC %i at Dexterity 14, hinders %s, sinks %s", (name, ...figures) => {
    const actorData = crawler({ abilities: { dex: 14 }, items: [ready(name)] });
    const worn = [armorClass(actorData).value, armorHindrance(actorData).length > 0, sinksInArmor(actorData)];
    expect([gold(entry(name)), loadOf(actorData).amount, ...worn]).toEqual(figures);
  });

  test("only metal armor gains by being mithral", () => {
    expect(slots({ ...entry("Leather Armor"), mithral: true })).toBe(1);
  });

  test.each([
    [2, 0, ["Backpack"]],
    [1, 1, ["Arrows", "Crossbow Bolts", "Iron Spikes", "Grappling Hook", "Rope (60 ft)"]],
    [0.5, 1, ["Torch", "Oil", "Flint and Steel", "Rations (3 days)", "Crowbar", "Pole", "Caltrops"]],
    [0.3, 1, ["Flask"]],
    [5, 1, ["Lantern"]],
    [10, 1, ["Mirror"]],
  ])("%d gp and %i slots buy %j", (price, count, names) => {
    for (const name of names) expect([gold(entry(name)), slots(entry(name))], name).toEqual([price, count]);
  });
});
