import { describe, expect, test } from "vitest";
import { duel, hero, linesOf, partsOf, refused, statuses, under } from "../../../../test/rules/arms.ts";
import { armor, character, monster, proficiency, TestGame } from "../../../../test/rules/game.ts";

const request = (check, more) => ({ command: "check", who: "a", check, ...more });
const roll = (actorData, check, dice, more, settings) =>
  linesOf(duel(actorData, undefined, settings).do(request(check, more), dice), "test")[0];
const LISTEN = { kind: "skill", skill: "detectNoise" };
const thief = hero("thief", 1, { abilities: { dex: 13 } });

describe("a save", () => {
  const race = (race, con = 14) => character({ race, abilities: { con } });
  const scores = (abilities, ...items) => character({ abilities, items });
  const mail = armor("Mail", 5, { magicBonus: 1 });

  test.each([
    ["a dwarf against a spell", race("dwarf"), "spell", undefined, { race: 4 }],
    ["a dwarf against a wand", race("dwarf"), "wand", undefined, { race: 4 }],
    ["a dwarf against poison", race("dwarf", 19), "death", "poison", { race: 5 }],
    ["a dwarf against paralysis", race("dwarf"), "death", undefined, {}],
    ["a dwarf against breath", race("dwarf"), "breath", undefined, {}],
    ["a halfling against poison", race("halfling", 11), "death", "poison", { race: 3 }],
    ["a gnome against poison", race("gnome"), "death", "poison", {}],
    ["a gnome against a poisonous spell", race("gnome"), "spell", "poison", { race: 4 }],
    ["Constitution 19 against poison", race("human", 19), "death", "poison", { constitution: 1 }],
    ["Wisdom 17 against a charm", scores({ wis: 17, dex: 17 }), "spell", "mental", { wisdom: 3 }],
    ["Wisdom 5 against a charm", scores({ wis: 5 }), "spell", "mental", { wisdom: -1 }],
    [
      "Dexterity 17 and magic mail against a blast",
      scores({ wis: 17, dex: 17 }, mail),
      "spell",
      "dodged",
      { dexterity: 3, magic: 1 },
    ],
    ["the same against any other spell", scores({ wis: 17, dex: 17 }, mail), "spell", undefined, {}],
    ["Dexterity 17, held, against a blast", under(scores({ dex: 17 }), "held"), "spell", "dodged", {}],
    [
      "a ring over magic mail",
      scores({}, mail, armor("Ring", 0, { kind: "protection", magicBonus: 2 })),
      "breath",
      undefined,
      { magic: 2 },
    ],
    ["a paladin", hero("paladin", 1), "breath", undefined, { class: 2 }],
    ["the surprised", under(character(), "surprised"), "spell", undefined, {}],
  ])("of %s", (_, actorData, save, threat, parts) => {
    expect(partsOf(roll(actorData, { kind: "save", save, threat }, { d20: [10] }).bonus)).toEqual(parts);
  });

  const SPELL = { kind: "save", save: "spell" };

  test.each([
    ["1/2", 19],
    ["1-1", 19],
    ["1", 17],
    ["4", 16],
    ["9", 11],
  ])("of a monster of %s Hit Dice needs %i", (hitDice, needed) => {
    expect([needed - 1, needed].map((d20) => roll(monster({ hitDice }), SPELL, { d20: [d20] }).success)).toEqual([
      false,
      true,
    ]);
  });

  test("keeps the higher die with advantage, and has no automatic results unless the table wants one", () => {
    expect(roll(character(), SPELL, { d20: [3, 17] }, { edge: "advantage" }).success).toBe(true);
    expect(roll(character(), SPELL, { d20: [20] }, { modifier: -4 }).success).toBe(false);
    expect(roll(character(), SPELL, { d20: [1] }, { modifier: 16 }).success).toBe(true);
    expect(
      roll(character(), SPELL, { d20: [1] }, { modifier: 16 }, { options: { naturalOneFailsSaves: true } }).success,
    ).toBe(false);
  });

  test("P6: System Shock is a save against death, whatever the Constitution", () => {
    const line = roll(hero("cleric", 1, { abilities: { con: 3 } }), { kind: "systemShock" }, { d20: [10] });
    expect(line).toMatchObject({ test: { kind: "systemShock" }, needed: { value: 10 }, under: false, success: true });
  });
});

describe("a check", () => {
  const healer = character({
    abilities: { wis: 14 },
    items: [proficiency("Healing", "wis", -2, 1), proficiency("Blind-fighting", "")],
  });
  const giant = character({ abilities: { str: 18, exceptional: 100 } });

  test.each([
    ["an ability", healer, { kind: "ability", ability: "wis" }, "d20", 14],
    ["a proficiency with an extra slot", healer, { kind: "proficiency", name: " healing" }, "d20", 13],
    ["an untrained task", healer, { kind: "proficiency", name: "Tracking", ability: "wis" }, "d20", 10],
    ["a thief's skill", thief, LISTEN, "d100", 15],
    ["a door", giant, { kind: "openDoors" }, "d20", 16],
    ["a locked door", giant, { kind: "openLockedDoors" }, "d20", 6],
    ["bars", giant, { kind: "bendBars" }, "d100", 40],
  ])("of %s rolls at or under its number", (_, actorData, check, die, needed) => {
    const passes = (face, more) => roll(actorData, check, { [die]: [face] }, more).success;
    expect([passes(needed), passes(needed + 1), passes(needed + 1, { modifier: 1 })]).toEqual([true, false, true]);
    expect(roll(actorData, check, { [die]: [needed + 1, needed] }, { edge: "advantage" }).success).toBe(true);
    expect(roll(actorData, check, { [die]: [needed + 1, needed] }, { edge: "disadvantage" }).success).toBe(false);
  });

  test("always fails on a 20", () => {
    expect(roll(giant, { kind: "ability", ability: "str" }, { d20: [20] }, { modifier: 5 }).success).toBe(false);
  });

  test("of hearing fails for the deaf, whatever the modifier", () => {
    expect(roll(under(thief, "deafened"), LISTEN, { d100: [1] }, { modifier: 20 }).success).toBe(false);
  });

  test("uses up an ally's help", () => {
    const table = duel(under(healer, "helped"));
    expect(linesOf(table.do(request({ kind: "openDoors" }), { d20: [19, 2] }), "test")[0].success).toBe(true);
    expect(statuses(table, "a")).toEqual([]);
  });

  test("of morale holds on 2d10 at or under the rating", () => {
    const holds = (d10, more) => roll(monster({ morale: 12 }), { kind: "morale" }, { d10 }, more).success;
    expect([holds([6, 6]), holds([6, 7]), holds([6, 5], { modifier: -2 })]).toEqual([true, false, false]);
    expect([holds([9, 9, 1, 1], { edge: "advantage" }), holds([9, 9, 1, 1], { edge: "disadvantage" })]).toEqual([
      true,
      false,
    ]);
  });

  test.each([
    ["noSkill", healer, LISTEN],
    ["noCheck", healer, { kind: "proficiency", name: "Blind-fighting" }],
    ["noCheck", healer, { kind: "proficiency", name: "Juggling" }],
    ["charactersOnly", monster(), { kind: "bendBars" }],
  ])("is refused with %s before any die", (reason, actorData, check) =>
    expect(refused(duel(actorData), request(check))).toBe(reason),
  );
});

describe("the whole party", () => {
  const party = () =>
    new TestGame({
      a: { actorData: thief, side: "party" },
      fighter: { actorData: character(), side: "party" },
      dog: { actorData: monster(), side: "party" },
    });
  const who = ["a", "fighter", "dog"];
  const ask = (check, more) => ({ command: "askForCheck", who, check, ...more });
  const names = (card, kind) => linesOf(card, kind).map((line) => line.who);

  test.each([
    [{ kind: "save", save: "breath" }, who],
    [{ kind: "ability", ability: "wis" }, ["a", "fighter"]],
    [LISTEN, ["a"]],
  ])("for %j means those who can", (check, able) => {
    expect(names(party().do(ask(check)), "ask")).toEqual(able);
    expect(
      names(
        party().do(request(check, { who }), () => 1),
        "test",
      ),
    ).toEqual(able);
  });

  test("is asked only by the GM, and only if someone can answer", () => {
    expect(refused(party(), ask(LISTEN), { player: true })).toBe("gmOnly");
    expect(refused(party(), ask(LISTEN, { who: ["fighter", "dog"] }))).toBe("noSkill");
  });

  test("answers once each, with the GM's check and modifier", () => {
    const table = party();
    const asked = table.do(ask(LISTEN, { modifier: 10, blind: true }));
    expect(linesOf(asked, "ask")[0].blind).toBe(true);
    const answer = request({ kind: "proficiency", name: "Something else" }, { answers: asked.id });
    const card = table.do(answer, { d100: [25] }, { player: true });
    expect(linesOf(card, "test")).toMatchObject([{ test: LISTEN, needed: { value: 25 }, success: true }]);
    expect([refused(table, answer), refused(table, { ...answer, who: "fighter" })]).toEqual([
      "alreadyAnswered",
      "noCard",
    ]);
  });
});
