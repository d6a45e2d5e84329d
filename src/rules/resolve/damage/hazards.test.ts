import { describe, expect, test } from "vitest";
import { longSword } from "../../../../test/rules/arms.ts";
import { armor, character, equipment, monster, power, TestGame } from "../../../../test/rules/game.ts";
import { project } from "../../state/secrets.ts";

const tableWith = (actorData, more = {}) => new TestGame({ ann: { actorData, ...more } });
const hp = (table) => table.state.actorData.ann.hp.value;
const owned = (table) => Object.keys(table.state.actorData.ann.items);

describe("falling", () => {
  test.each([
    [9, 0],
    [10, 1],
    [39, 3],
    [200, 20],
    [5000, 20],
  ])("%i feet is %id6", (feet, dice) => {
    const table = tableWith(monster({ hp: 100 }));
    table.do({ command: "hazard", hazard: "fall", who: "ann", feet }, { d6: Array(dice).fill(2) });
    expect(hp(table)).toBe(100 - 2 * dice);
  });

  test("each rolls their own dice, and undo takes it back", () => {
    const table = new TestGame({ ann: { actorData: character() }, bob: { actorData: character() } });
    const card = table.do({ command: "hazard", hazard: "fall", who: ["ann", "bob"], feet: 10 }, { d6: [1, 6] });
    expect([hp(table), table.state.actorData.bob.hp.value]).toEqual([9, 4]);
    table.do({ command: "undo", card: card.id });
    expect([hp(table), table.state.actorData.bob.hp.value]).toEqual([10, 10]);
  });

  test.each([
    { command: "hazard", hazard: "fall", who: "ann" },
    { command: "itemSave", who: "ann", items: ["long-sword"], form: "acid" },
  ])("$command is for the GM", (request) => {
    const table = tableWith(character({ items: [longSword()] }), { side: "party" });
    expect(table.attempt(request, {}, { player: true })).toEqual({ reason: "gmOnly" });
  });
});

describe("item saves", () => {
  const save = (table, items, form, d20, more = {}) =>
    table.do({ command: "itemSave", who: "ann", items, form, ...more }, { d20 });

  test.each([
    ["a sword in acid", longSword(), "acid", 13],
    ["a +2 sword in acid", longSword({ magic: { bonus: 2, foes: [] } }), "acid", 13 - 2 - 2],
    ["a potion in the cold", power("Draught", "potion"), "cold", 13 - 2],
    ["a scroll in a fire", power("Scroll", "scroll"), "normalFire", 19 - 2],
    ["leather armor under lightning", armor("Jerkin", 2), "lightning", 13],
    ["a bottle that falls", equipment("Bottle", 1, { substance: "glass" }), "fall", 14],
    ["a staff under lightning", power("Staff", "staff"), "lightning", 9 - 2],
    ["a flask of oil in a fire", equipment("Oil", 1, { supply: { kind: "oil" } }), "normalFire", 17],
    ["a bag of holding in a fire", equipment("Bag", 1, { substance: "cloth", weightless: true }), "normalFire", 13 - 2],
  ])("%s", (_name, item, form, needed) => {
    const table = tableWith(character({ items: [item] }));
    save(table, [item.id], form, [needed]);
    expect(owned(table)).toContain(item.id);
    save(table, [item.id], form, [needed - 1]);
    expect(owned(table)).not.toContain(item.id);
  });

  test("cloth takes no harm from a fall, and rolls nothing", () => {
    const table = tableWith(character({ items: [longSword()] }));
    const { report } = save(table, ["long-sword"], "fall", [], { substance: "cloth" });
    expect(report.lines).toMatchObject([{ key: "itemUnharmed" }]);
  });

  test("a burnt sack spills what it held, and undo packs it again", () => {
    const sack = equipment("Sack", 1, { capacity: 30, substance: "cloth" });
    const table = tableWith(character({ items: [sack, equipment("Bell", 1, { container: "sack" })] }));
    const before = structuredClone(table.state.actorData.ann);
    const card = save(table, ["sack"], "magicalFire", [15]);
    expect(table.state.actorData.ann.items.bell.container).toBe("");
    table.do({ command: "undo", card: card.id });
    expect(table.state.actorData.ann).toEqual(before);
  });

  test("a player does not learn what a monster carries", () => {
    const table = tableWith(monster({ items: [power("Wand of Fear", "wand")] }));
    const { report } = save(table, ["wand-of-fear"], "acid", [1]);
    expect(JSON.stringify(project(report, { isGM: false, owns: () => false }))).not.toContain("Fear");
  });

  test.each([
    [[], "nothingTicked"],
    [["gone"], "noItem"],
  ])("the items %j are refused", (items, reason) => {
    expect(tableWith(character()).attempt({ command: "itemSave", who: "ann", items, form: "acid" })).toEqual({
      reason,
    });
  });
});
