import { describe, expect, test } from "vitest";
import {
  arrows,
  attack,
  dealt,
  duel,
  fight,
  foe,
  hero,
  holding,
  hp,
  linesOf,
  longSword,
  notesOf,
  plus,
  refused,
  shortBow,
  sleep,
  statuses,
  under,
} from "../../../../test/rules/arms.ts";
import { PLAYER } from "../../../../test/rules/fight.ts";
import { character, claw, monster, TestGame } from "../../../../test/rules/game.ts";

const hurt = (who, formula, damageType) => ({ command: "damage", who, formula, damageType });
const heal = (who, formula) => ({ command: "heal", who, formula });

describe("defenses", () => {
  test.each([
    [{}, 7, []],
    [{ resists: ["fire"] }, 3, ["resisted"]],
    [{ immune: ["fire"] }, 0, ["immune"]],
    [{ vulnerable: ["fire"] }, 14, ["vulnerable"]],
    [{ resists: ["fire"], vulnerable: ["fire"] }, 7, []],
    [{ immune: ["cold"], hitOnlyBy: { bonus: 3 } }, 7, []],
  ])("7 fire against %j is %i", (defenses, amount, notes) => {
    const table = duel(character(), foe({ defenses }));
    expect(linesOf(table.do(hurt("b", "7", "fire")), "damage")).toMatchObject([{ amount, notes }]);
    expect(hp(table)).toBe(50 - amount);
  });

  test("a weapon of two types strikes with the better", () => {
    const hammer = holding(longSword({ damageTypes: ["piercing", "bludgeoning"] }));
    expect(dealt(duel(hammer, foe({ defenses: { resists: ["piercing"] } })), {}, { d20: [15], d8: [8] })).toBe(8);
  });

  const harms = (actorData, hitOnlyBy) =>
    dealt(duel(actorData, foe({ kinds: ["undead"], defenses: { hitOnlyBy } })), {}, (sides) => sides) > 0;
  const beast = (hitDice) => monster({ hitDice, items: [claw("Claw", "1d4")] });

  test.each([
    ["steel", holding(longSword()), false],
    ["cold iron", holding(longSword({ material: "coldIron" })), false],
    ["silver", holding(longSword({ material: "silver" })), true],
    ["a sword +1", holding(longSword(plus(1))), true],
    ["a sword that is +1 against undead", holding(longSword(plus(0, [{ kind: "undead", bonus: 1 }]))), true],
    [
      "a specialist's strong arm",
      character({ abilities: { str: 18 }, items: [longSword({ training: "specialist" })] }),
      false,
    ],
    ["a silver arrow", holding(shortBow(), arrows({ material: "silver" })), true],
    ["a plain arrow from a bow +1", holding(shortBow(plus(1)), arrows()), false],
    ["the claws of 4 Hit Dice", beast("4"), false],
    ["the claws of 4+1 Hit Dice", beast("4+1"), true],
    ["a character's claws", hero("fighter", 9, { items: [claw("Claw", "1d4")] }), false],
  ])("silver or +1 to hit, against %s", (_, actorData, harmed) => {
    expect(harms(actorData, { bonus: 1, material: "silver" })).toBe(harmed);
  });

  test("+2 to hit is not met by +1, nor by silver", () => {
    const swords = [plus(1), { material: "silver" }, plus(2)].map((more) => holding(longSword(more)));
    expect(swords.map((actorData) => harms(actorData, { bonus: 2 }))).toEqual([false, false, true]);
  });
});

describe("hit points", () => {
  test.each([
    [9, 1, []],
    [10, 0, ["dying"]],
    [19, -9, ["dying"]],
    [20, -10, ["dead"]],
  ])("%i damage leaves a character at %i, %j", (amount, ...left) => {
    const table = duel(character());
    table.do(hurt("a", String(amount)));
    expect([hp(table, "a"), statuses(table, "a")]).toEqual(left);
  });

  test("one roll serves a list, once for each creature, and never heals", () => {
    const table = duel(character());
    table.do(hurt(["a", "b", "a"], "1d6"), { d6: [4] });
    table.do(hurt("a", "1d4-3"), { d4: [1] });
    expect([hp(table, "a"), hp(table)]).toEqual([6, 46]);
  });

  test("a bad formula is refused, and so is a player", () => {
    expect(refused(duel(character()), hurt("a", "1d6+@x"))).toBe("badFormula");
    expect(refused(fight(character()), heal("a", "5"), PLAYER)).toBe("gmOnly");
  });

  test.each([
    [4, 7],
    [9, 10],
    [12, 12],
  ])("healing 3 takes %i of 10 to %i", (value, after) => {
    const table = duel(character({ hp: { value, max: 10 } }));
    table.do(heal("a", "3"));
    expect(hp(table, "a")).toBe(after);
  });

  test("the dead are past healing, and so is stone", () => {
    const table = duel(
      character({ hp: { value: -10, max: 10 } }),
      under(foe({ hp: { value: 5, max: 9 } }), "petrified"),
    );
    table.do(heal(["a", "b"], "30"));
    expect([hp(table, "a"), hp(table)]).toEqual([-10, 5]);
  });
});

describe("applying damage", () => {
  function struck(damage, life = 50) {
    const table = fight(holding(longSword()), foe({ hp: life }), { options: { damage } });
    const card = table.do(attack(), { d20: [15], d8: [7] }, PLAYER);
    return { table, card, apply: (more) => ({ command: "applyDamage", card: card.id, ...more }) };
  }

  test("at once: half and double replace what was dealt", () => {
    const { table, apply } = struck("atOnce");
    expect([hp(table), refused(table, apply())]).toEqual([43, "nothingToApply"]);
    const after = (scale) => table.do(apply({ line: 1, scale })) && hp(table);
    expect([0.5, 2, 0, 1].map(after)).toEqual([47, 36, 50, 43]);
    expect(refused(table, apply({ line: 1 }))).toBe("nothingToApply");
  });

  test("halving a killing blow brings the victim back", () => {
    const { table, apply } = struck("atOnce", 5);
    table.do(apply({ line: 1, scale: 0.5 }));
    expect([hp(table), statuses(table)]).toEqual([2, []]);
  });

  test("halving after a cure does not pass the maximum", () => {
    const { table, apply } = struck("atOnce");
    table.do(heal("b", "6"));
    table.do(apply({ line: 1, scale: 0.5 }));
    expect(hp(table)).toBe(50);
  });

  test("on approval: it waits for the GM, and holds the count open", () => {
    const { table, apply } = struck("approval");
    table.do({ command: "endTurn", who: "a" });
    expect([hp(table), table.state.fight.count, refused(table, apply(), PLAYER)]).toEqual([50, 6, "gmOnly"]);
    table.do(apply({ scale: 0.5 }));
    expect([hp(table), table.state.fight.count, refused(table, apply())]).toEqual([47, 10, "nothingToApply"]);
  });

  test("by hand: play goes on, and undo takes back what was applied later", () => {
    const { table, card, apply } = struck("byHand");
    table.do({ command: "endTurn", who: "a" });
    expect([hp(table), table.state.fight.count]).toEqual([50, 10]);
    table.do(apply({ scale: 2 }));
    expect(hp(table)).toBe(36);
    table.do({ command: "undo", card: card.id });
    expect([hp(table), refused(table, apply())]).toEqual([50, "alreadyUndone"]);
  });

  test("by hand: a player applies only the lines of their own creatures", () => {
    const table = fight(character(), foe(), { options: { damage: "byHand" } });
    const apply = { command: "applyDamage", card: table.do(hurt(["b", "a"], "4")).id };
    table.do(apply, {}, PLAYER);
    expect([hp(table, "a"), hp(table), refused(table, apply, PLAYER)]).toEqual([6, 50, "gmOnly"]);
  });

  test.each(["atOnce", "approval", "byHand"])(
    "%s: a blow on the caster's own count spoils nothing, and an earlier one does",
    (damage) => {
      const spoiled = (party) => {
        const mage = { actorData: hero("mage", 1, { items: [sleep] }), side: "party", at: [1, 0] };
        const table = new TestGame(
          { a: { actorData: monster({ items: [longSword()] }), side: "foes" }, b: mage },
          { options: { damage } },
        );
        table.do({ command: "start" });
        table.do({ command: "declare", who: "b", item: "sleep" });
        table.do({ command: "initiative", faces: { foes: 1, party } });
        const card = table.do(attack(), { d20: [15], d8: [3] });
        const applied = damage === "atOnce" ? card : table.do({ command: "applyDamage", card: card.id });
        return notesOf(applied).includes("spoiledByDamage");
      };
      expect([spoiled(5), spoiled(6)]).toEqual([false, true]);
    },
  );
});
