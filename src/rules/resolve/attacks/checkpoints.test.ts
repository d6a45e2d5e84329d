// Published play uses descending Armor Class. Converted, it has to come out the same.
import { expect, test } from "vitest";
import {
  attack,
  duel,
  foe,
  hero,
  hp,
  linesOf,
  longSword,
  notesOf,
  range,
  sleep,
  swing,
} from "../../../../test/rules/arms.ts";
import { BLOWS, savesAndHitPoints } from "../../../../test/rules/checkpoints.ts";
import { monster, TestGame } from "../../../../test/rules/game.ts";
import { otherNotation } from "../../model/statistics/statistics.ts";
import { TWENTY_THAT_HITS } from "../../model/statistics/to-hit.ts";

const striker = (thac0) => monster({ attackBonus: otherNotation(thac0), items: [longSword()] });
const target = (descending) => foe({ armorClass: otherNotation(descending) });
const hits = (thac0, descending, modifier, d20) =>
  swing(duel(striker(thac0), target(descending)), { modifier }, (sides) => (sides === 20 ? d20 : 1)).outcome !== "miss";

test("every d20, THAC0 and Armor Class agrees with descending arithmetic", () => {
  const wrong = [];
  for (const thac0 of range(-5, 25))
    for (const descending of range(-10, 10))
      for (const d20 of range(1, 20)) {
        const enough = d20 >= thac0 - descending;
        const expected = d20 === 20 ? (enough ? "critical" : "hit") : enough && d20 > 1 ? "hit" : "miss";
        const bonus = { value: otherNotation(thac0), parts: [] };
        if (TWENTY_THAT_HITS.judge(d20, bonus, otherNotation(descending)).outcome !== expected)
          wrong.push({ thac0, descending, d20 });
      }
  expect(wrong).toEqual([]);
});

test("§2.2: THAC0 16 is +4, AC 2 is 18, and the blow still needs 14", () => {
  expect([otherNotation(16), otherNotation(2)]).toEqual([4, 18]);
  expect(range(1, 20).filter((d20) => hits(16, 2, 0, d20))).toEqual(range(14, 20));
});

test.each(Object.entries(BLOWS))("%s", (_, { thac0, armorClass, modifier, needs, hit, missed }) => {
  const rolls = [needs - 1, ...missed, needs, ...hit];
  expect(rolls.filter((d20) => hits(thac0, armorClass, modifier, d20))).toEqual([needs, ...hit]);
});

test("R1 #3 on Rhelos: 17 + 2 − 3 meets 16, 32 falls to 26, and the spell is lost", () => {
  const rhelos = hero("cleric", 7, { hp: 32, adjustments: { armorClass: 6 }, items: [sleep] });
  const table = new TestGame({
    a: { actorData: striker(18), side: "foes" },
    b: { actorData: rhelos, side: "party", at: [1, 0] },
  });
  table.do({ command: "start" });
  table.do({ command: "declare", who: "b", item: "sleep" });
  table.do({ command: "initiative", faces: { foes: 1, party: 10 } });
  const card = table.do(attack({ modifier: -3 }), { d20: [17], d8: [6] });
  expect(linesOf(card, "attack")).toMatchObject([{ bonus: { value: -1 }, armorClass: { value: 16 }, outcome: "hit" }]);
  expect([hp(table), table.state.actorData.b.items.sleep.memorized, notesOf(card)]).toEqual([
    26,
    0,
    ["spoiledByDamage"],
  ]);
});

savesAndHitPoints({});
