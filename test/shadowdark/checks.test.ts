import { describe, expect, test } from "vitest";
import { gainLevel } from "../../src/rules/model/advancement/levels.ts";
import { abilityModifier } from "../../src/rules/model/character/ability-modifiers.ts";
import { constitutionShift } from "../../src/rules/model/character/hit-points.ts";
import { spellPools } from "../../src/rules/model/character/spell-slots.ts";
import { saveBonus } from "../../src/rules/model/statistics/saving-throws.ts";
import { attackTotal, damageTotal } from "../../src/rules/model/statistics/weapon-statistics.ts";
import { fireball, linesOf, partsOf, under } from "../rules/arms.ts";
import { character, monster, proficiency, TestGame } from "../rules/game.ts";
import { crawler, made, options, ready, tableOf } from "./crawlers.ts";

const roll = (actorData, check, d20, more = {}) =>
  linesOf(tableOf(actorData).do({ command: "check", who: "a", check, ...more }, { d20 }), "test")[0];
const strength = { kind: "ability", ability: "str" };
const sneak = { kind: "skill", skill: "moveSilently" };

describe("one modifier for each ability", () => {
  test("scores 1 to 20 run from −4 to +4", () => {
    const modifiers = Array.from({ length: 20 }, (_, at) =>
      abilityModifier(crawler({ abilities: { wis: at + 1 } }), "wis"),
    );
    expect(modifiers).toEqual([-4, -4, -4, -3, -3, -2, -2, -1, -1, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4]);
  });

  test("a monster gains a point for three Hit Dice, up to four", () => {
    const modifiers = ["1/2", "2+2", "3", "8", "12", "20"].map((hitDice) =>
      abilityModifier(monster({ hitDice }), "wis"),
    );
    expect(modifiers).toEqual([0, 0, 1, 2, 4, 4]);
  });

  test.each([
    ["Longsword", false, { str: 16, dex: 8 }, 3],
    ["Longbow", true, { str: 16, dex: 8 }, -1],
    ["Spear", true, { str: 16, dex: 12 }, 1],
    ["Dagger", false, { str: 8, dex: 16 }, 3],
    ["Dagger", false, { str: 14, dex: 8 }, 2],
  ])("%s (missile: %s) with %o hits at %i and adds nothing to damage", (name, missile, abilities, bonus) => {
    const [actorData, blow] = [crawler({ abilities }), { weapon: ready(name), missile }];
    expect([attackTotal(actorData, blow).value, damageTotal(actorData, blow).value]).toEqual([bonus, 0]);
  });

  test("the saves of the class tables take the modifiers too", () => {
    const actorData = crawler({ abilities: { con: 14, wis: 12, dex: 6 } });
    const bonuses = ["poison", "mental", "dodged"].map((threat) => saveBonus(actorData, "death", threat).value);
    expect(bonuses).toEqual([2, 1, -2]);
  });

  test("a low score bars no spell", () => {
    expect(spellPools(made("Goblin", "Wizard", { scores: { int: 5 } }))[0].slots[0].total.value).toBe(3);
  });

  test("hit points follow the table in force, and what was rolled is kept", () => {
    const actorData = character({ abilities: { con: 14 }, classes: [{ name: "fighter", level: 0 }], hp: 0 });
    for (const die of [6, 3]) gainLevel(actorData, actorData.items.fighter, die);
    const maximum = (rules) =>
      actorData.hp.max + constitutionShift(actorData.history, { ...actorData, options: rules });
    expect([maximum(actorData.options), maximum(options), actorData.hp.max]).toEqual([9, 13, 9]);
  });
});

describe("checks against a DC", () => {
  test("a plain check meets or beats 12 with the modifier", () => {
    const actorData = crawler({ abilities: { str: 15 } });
    expect([9, 10].map((face) => roll(actorData, strength, [face]).success)).toEqual([false, true]);
    expect(partsOf(roll(actorData, strength, [10]).bonus)).toEqual({ strength: 2 });
  });

  test.each([9, 12, 15, 18])("the GM asks for DC %i, and the player cannot lower it", (dc) => {
    const table = tableOf(crawler(), { b: { actorData: crawler() } });
    const asked = table.do({ command: "askForCheck", who: ["a", "b"], check: { ...strength, dc } });
    const answer = { command: "check", who: ["a", "b"], check: { ...strength, dc: 1 }, answers: asked.id };
    const lines = linesOf(table.do(answer, { d20: [dc - 1, dc] }), "test");
    expect(lines.map(({ success }) => success)).toEqual([false, true]);
  });

  test.each([0, 41, 1.5, "hard"])("a DC of %s is refused", (dc) => {
    expect(tableOf(crawler()).attempt({ command: "check", who: "a", check: { ...strength, dc } }).reason).toBe(
      "badRequest",
    );
  });

  test("nothing is rolled unless someone calls for it", () => {
    const asked = tableOf(crawler()).do({ command: "askForCheck", who: ["a"], check: strength }, {});
    expect(asked.report.lines.map(({ kind }) => kind)).toEqual(["ask"]);
  });

  test("advantage keeps the higher die, and disadvantage the lower", () => {
    const kept = ["advantage", "disadvantage"].map((edge) => roll(crawler(), strength, [4, 17], { edge }).die.kept);
    expect(kept).toEqual([17, 4]);
  });

  test("advantage and disadvantage together leave one die", () => {
    const line = roll(crawler({ items: [ready("Chainmail")] }), sneak, [7], { edge: "advantage" });
    expect([line.die.faces, line.die.edge]).toEqual([[7], null]);
  });

  test.each([
    ["Leather Armor", null],
    ["Chainmail", "disadvantage"],
    ["Plate Mail", "disadvantage"],
    ["Mithral Plate Mail", null],
  ])("sneaking in %s has %s", (name, edge) => {
    expect(roll(crawler({ items: [ready(name)] }), sneak, edge ? [5, 15] : [5]).die.edge).toBe(edge);
  });

  test("anyone may pick a lock, and a thief has advantage", () => {
    const locks = { kind: "skill", skill: "openLocks" };
    expect(roll(made("Goblin", "Wizard", { scores: { dex: 14 } }), locks, [10]).success).toBe(true);
    expect(roll(made("Goblin", "Thief"), locks, [2, 12]).success).toBe(true);
  });

  test("the deaf hear nothing, even on a 20", () => {
    const actorData = under(crawler({ abilities: { wis: 18 } }), "deafened");
    expect(roll(actorData, { kind: "skill", skill: "detectNoise", dc: 9 }, [20]).success).toBe(false);
  });

  test("a proficiency gives advantage, and lacking it costs nothing", () => {
    const check = { kind: "proficiency", name: "Herbalism", ability: "int", modifier: -2 };
    const known = roll(crawler({ items: [proficiency("Herbalism", "int", -2)] }), check, [3, 14]);
    expect([known.success, roll(crawler(), check, [14]).success]).toEqual([true, true]);
  });

  test("a door is normal, a locked one hard and bars extreme", () => {
    const needed = ["openDoors", "openLockedDoors", "bendBars"].map(
      (kind) => roll(crawler(), { kind }, [1]).needed.value,
    );
    expect(needed).toEqual([12, 15, 18]);
  });

  test("a monster makes checks too", () => {
    expect(roll(monster({ hitDice: "6" }), strength, [10]).success).toBe(true);
  });

  test.each([
    [{ save: "death" }, { constitution: 1 }],
    [{ save: "breath" }, { dexterity: 2 }],
    [{ save: "spell" }, { wisdom: 3 }],
    [{ save: "spell", threat: "dodged" }, { dexterity: 2 }],
  ])("a save %o is a DC 12 check with %o", (save, parts) => {
    const line = roll(crawler({ abilities: { con: 12, dex: 14, wis: 16 } }), { kind: "save", ...save }, [10]);
    expect([partsOf(line.bonus), line.needed.value]).toEqual([parts, 12]);
  });

  test("a monster's fireball is saved against in the same way", () => {
    const caster = monster({ items: [fireball], casterLevel: 5 });
    const creatures = { a: { actorData: caster }, b: { actorData: made("Goblin", "Fighter"), at: [9, 0] } };
    const table = new TestGame(creatures, { options: { checks: "difficulty" } });
    const card = table.do({ command: "cast", who: "a", item: fireball.id, targets: ["b"] }, (sides) =>
      sides === 20 ? 12 : 1,
    );
    expect(linesOf(card, "test")).toMatchObject([{ who: "b", needed: { value: 12 }, success: true }]);
  });
});
