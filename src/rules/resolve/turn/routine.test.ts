import { describe, expect, test } from "vitest";
import {
  attack,
  dagger,
  fight,
  foe,
  hero,
  holding,
  linesOf,
  longSword,
  ONES,
  refused,
  shortSword,
  swing,
} from "../../../../test/rules/arms.ts";
import { claw, monster, TestGame } from "../../../../test/rules/game.ts";

const beast = (...more) => monster({ items: [claw("Claw", "1d3", { routine: 2 }), claw("Bite", "1d6"), ...more] });
const weaponsUsed = (table) =>
  linesOf(table.do(attack({ routine: true }), ONES), "attack").map(({ weapon }) => weapon.id);

test("is claw, claw and bite, or a weapon, but not both", () => {
  expect(weaponsUsed(fight(beast()))).toEqual(["claw", "claw", "bite"]);
  expect(weaponsUsed(fight(beast(longSword())))).toEqual(["long-sword"]);
});

test("moves on to the next target when one falls", () => {
  const table = new TestGame({
    a: { actorData: beast() },
    b: { actorData: monster({ hp: 1 }), at: [1, 0] },
    c: { actorData: foe(), at: [0, 1] },
  });
  const card = table.do(attack({ targets: ["b", "c"], routine: true }), { d20: [15, 2, 2], d3: [1] });
  expect(linesOf(card, "attack").map(({ target }) => target)).toEqual(["b", "c", "c"]);
});

test.each([
  ["boulder", "fist"],
  ["fist", "boulder"],
])("a giant that has used its %s has no other kind of attack that round", (first, second) => {
  const ranges = [{ ammunition: "", short: 70, medium: 140, long: 200 }];
  const boulder = claw("Boulder", "2d8", { reach: 0, missile: { kind: "thrown", ranges } });
  const table = fight(monster({ items: [claw("Fist", "1d6"), boulder] }));
  swing(table, { weapon: first });
  expect(refused(table, attack({ weapon: second }))).toBe("noAttacksLeft");
});

describe("the off hand has one attack, whatever is put in it", () => {
  const draw = (...weapons) => ({ command: "draw", who: "a", weapons });

  test("so a fresh weapon brings no second", () => {
    const table = fight(holding(longSword(), dagger(), shortSword({ carry: "carried" })));
    swing(table, { weapon: "dagger" });
    table.do(draw("long-sword", "short-sword"));
    expect(weaponsUsed(table)).toEqual(["long-sword"]);
  });

  test("and a weapon that has struck from the main hand does not use it up", () => {
    const table = fight(hero("fighter", 13, { items: [dagger(), longSword({ carry: "carried" })] }));
    swing(table);
    table.do(draw("long-sword", "dagger"));
    expect(weaponsUsed(table)).toEqual(["long-sword", "dagger"]);
  });
});
