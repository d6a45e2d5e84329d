import { expect, test } from "vitest";
import { ally, begin, claws, FIRST, foe, MISS, pc, spear, sword } from "../../../../test/rules/fight.ts";

test.each(Object.entries({ halfAgain: 13, full: 9, double: 18 }))("under %s, MR 9 charges %i", (charge, squares) => {
  const run = (distance) => {
    const creatures = { bran: ally([0, 0], [sword()], { movement: { walk: 9 } }), orc: foe([distance + 1, 0]) };
    return begin(creatures, FIRST, { options: { charge } }).whyNoWalk("bran", [[distance, 0]]);
  };
  expect([run(squares), run(squares + 1)]).toEqual([undefined, "tooFar.nothing"]);
});

test("it is one attack at +2, doubles a lance, and costs Dexterity and 1 AC until the next turn", () => {
  const lance = sword({ doublesOnCharge: true });
  const classes = [{ name: "fighter", level: 13 }];
  const bran = pc([0, 0], { abilities: { dex: 16 }, classes, items: [lance] });
  const t = begin({ bran, orc: foe([16, 0], [claws()], { hp: 30 }) }, FIRST);
  t.walk("bran", [[15, 0]]);
  const [line] = t.attack("bran", "orc", { d20: [10], d8: [3, 4] }, { charge: true }).report.lines;
  expect([line.bonus.value, t.hp("orc")]).toEqual([12 + 2, 23]);
  expect([t.whyNoAttack("bran", "orc"), t.squaresLeft("bran")]).toEqual(["noAttacksLeft", 0]);

  const armor = () => {
    t.skipTo("orc");
    const { value } = t.attack("orc", "bran", MISS).report.lines[0].armorClass;
    t.endRound();
    return value;
  };
  expect(armor()).toBe(9);
  t.roll({ party: 10, foes: 1 });
  expect(armor()).toBe(9);
  t.roll(FIRST);
  expect(armor()).toBe(12);
});

test.each([
  ["one square", [[1, 0]], [2, 0]],
  [
    "a bent path",
    [
      [0, 3],
      [4, 0],
    ],
    [5, 0],
  ],
])("%s is no charge", (_, path, at) => {
  const t = begin({ bran: ally([0, 0], [sword()]), orc: foe(at) }, FIRST);
  t.walk("bran", path);
  expect(t.whyNoAttack("bran", "orc", { charge: true })).toBe("notACharge");
});

test("a set spear doubles against a charge, for the reaction; a sword cannot be set", () => {
  const t = begin({ bran: ally([0, 0], [spear()]), cole: ally([0, 5], [sword()]), orc: foe([6, 0]) }, FIRST);
  expect(t.why({ command: "act", who: "cole", action: "set" })).toBe("cannotSet");
  t.end("cole");
  t.act("bran", "set");
  t.end("bran");
  t.walk("orc", [[1, 0]]);
  t.do({ command: "trigger", who: "bran", targets: ["orc"] }, { d20: [15], d6: [3, 4] });
  expect([t.hp("orc"), t.turn("bran").reacted]).toEqual([3, true]);
});
