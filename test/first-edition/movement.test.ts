import { describe, expect, test } from "vitest";
import { HOUSE_RULES } from "../../src/rules/core/options.ts";
import { movementRate } from "../../src/rules/model/statistics/statistics.ts";
import { ally, claws, foe, MISS, stepsOf, sword } from "../rules/fight.ts";
import { armor, character } from "../rules/game.ts";
import { blows, fight } from "./skirmish.ts";

describe("movement in inches", () => {
  const field = (gap) => fight({ man: ally([0, 0], [sword()]), orc: foe([gap, 0], [claws()]) }, { party: 6, foes: 1 });

  test.each([
    ["leather", 0, 12],
    ["chain", 0, 9],
    ["chain", 1, 12],
    ["heavy", 0, 6],
    ["heavy", 1, 9],
  ])("%s armor +%i lets a human move %i inches", (bulk, magicBonus, inches) => {
    const actorData = character({ items: [armor("Mail", 5, { bulk, magicBonus, weight: 50 })] });
    expect(movementRate({ ...actorData, options: { ...HOUSE_RULES, distances: "inches" } }).value).toBe(inches);
  });

  test("12 inches is 120 feet", () => {
    const t = field(40);
    expect([t.whyNoWalk("man", [[0, 24]]), t.whyNoWalk("man", [[0, 25]])]).toEqual([undefined, "tooFar.nothing"]);
  });

  test("refusals are in inches", () => {
    const t = field(4);
    expect(t.assess("man", stepsOf([[0, 25]])).refusal.data).toEqual({ cost: 12.5, left: 12, unit: "inches" });
    t.walk("man", [[3, 0]]);
    const { data } = t.attempt({ command: "attack", who: "man", targets: ["orc"] });
    expect(data).toEqual({ moved: 1.5, allowed: 1, unit: "inches" });
  });

  test("a foe within an inch can be closed with and struck; any further needs a charge", () => {
    const [near, far] = [field(3), field(4)];
    near.walk("man", [[2, 0]]);
    far.walk("man", [[3, 0]]);
    expect([near.whyNoAttack("man", "orc"), far.whyNoAttack("man", "orc")]).toEqual([undefined, "movedTooFar"]);
    expect(blows(far.attack("man", "orc", MISS, { charge: true }))[0].bonus.parts).toContainEqual({
      label: "charge",
      value: 2,
    });
  });
});

describe("breaking off", () => {
  const melee = () =>
    fight({ man: ally([1, 1], [sword()]), orc: foe([2, 1]), goblin: foe([2, 2]) }, { party: 1, foes: 6 });

  test("every foe that flees is struck from the rear at +4", () => {
    const t = melee();
    for (const who of ["orc", "goblin"]) {
      expect(t.walk(who, [[6, t.at(who)[1]]], { answers: { man: MISS } })).toHaveLength(1);
      const { parts } = t.cards.flatMap(blows).at(-1).bonus;
      expect(parts.filter(({ label }) => ["rear", "targetFleeing"].includes(label)).map(({ value }) => value)).toEqual([
        2, 2,
      ]);
    }
  });

  test("one that falls back is not, and goes half as far", () => {
    const t = melee();
    t.act("orc", "withdraw");
    expect(t.whyNoWalk("orc", [[15, 1]])).toBe("tooFar.withdraw");
    expect(t.walk("orc", [[14, 1]])).toEqual([]);
  });
});
