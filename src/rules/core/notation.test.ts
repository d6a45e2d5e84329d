import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseHitDice } from "../model/schema/hit-dice.ts";
import { formatFormula, MOST_DICE, parseFormula } from "./formula.ts";
import { formatRate, parseRate } from "./rate.ts";

const typed = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.string({ unit: fc.constantFrom(..."0123456789dD%+-–/½ hp"), maxLength: 8 }),
);

describe("a formula", () => {
  test.each([
    ["1d8", "1d8"],
    ["d8", "1d8"],
    ["2D4+1", "2d4+1"],
    [" 2 d 4 + 1 ", "2d4+1"],
    ["1d3–1", "1d3-1"],
    ["1d3 − 1", "1d3-1"],
    ["1d6\u00a0+\t2", "1d6+2"],
    ["d%", "1d100"],
    ["1d6+0", "1d6"],
    ["3", "3"],
    ["0", "0"],
    ["100d6", "100d6"],
  ])("%j is %s", (text, meant) => expect(formatFormula(parseFormula(text))).toBe(meant));

  test.each([
    "",
    "d",
    "0d6",
    "1d0",
    "101d6",
    "1d6+",
    "1d6 1",
    "1d6  1",
    "1 \t2",
    "-3",
    "2-8",
    "1.5",
    "1d6*2",
    "1d6+@str",
    "2d20kh",
    "<b>1d6",
  ])("%j is refused", (text) => expect(parseFormula(text)).toBeNull());

  test("whatever is typed is refused, or can be rolled and written back", () => {
    fc.assert(
      fc.property(typed, (text) => {
        const formula = parseFormula(text);
        if (!formula) return;
        expect(formula.count).toBeLessThanOrEqual(MOST_DICE);
        expect(formatFormula(formula)).toMatch(/^([1-9]\d*d[1-9]\d*([+-][1-9]\d*)?|\d+)$/);
        expect(parseFormula(formatFormula(formula))).toEqual(formula);
      }),
      { numRuns: 3000, examples: [["1d6-0"]] },
    );
  });

  test("spacing between its terms never changes it", () => {
    const gap = fc.string({ unit: fc.constantFrom(" ", "\t", "\u00a0"), maxLength: 3 });
    const [count, faces, plus] = [fc.integer({ min: 1, max: 100 }), fc.integer({ min: 1, max: 100 }), fc.nat(99)];
    fc.assert(
      fc.property(count, faces, plus, gap, (count, faces, plus, space) => {
        expect(parseFormula(["", count, "d", faces, "+", plus, ""].join(space))).toEqual({ count, faces, plus });
      }),
    );
  });
});

describe("a rate", () => {
  test.each([
    ["1", "1"],
    ["2/1", "2"],
    [" 3 / 2 ", "3/2"],
    ["1/3", "1/3"],
  ])("%j is %s", (text, meant) => {
    expect(formatRate(parseRate(text))).toBe(meant);
  });

  test.each(["", "0", "1/0", "1.5", "3/", "1  1/2", "two"])("%j is refused", (text) =>
    expect(parseRate(text)).toBeNull(),
  );

  test("whatever is typed is refused, or can be written back", () => {
    fc.assert(
      fc.property(typed, (text) => {
        const rate = parseRate(text);
        if (rate) expect(parseRate(formatRate(rate))).toEqual(rate);
      }),
      { numRuns: 3000 },
    );
  });
});

describe("Hit Dice", () => {
  test.each([
    ["4", 4, "4d8"],
    ["4 + 1", 4, "4d8+1"],
    ["1-1", 0, "1d8-1"],
    ["1–1", 0, "1d8-1"],
    ["1/2", 0, "1d4"],
    ["½", 0, "1d4"],
    ["¼", 0, "1d2"],
    ["1-6 hp", 0, "1d6"],
    ["2-5 HP", 0, "1d4+1"],
    ["2 hp", 0, "2"],
  ])("%j are level %i with %s hit points", (text, level, hitPoints) => {
    const dice = parseHitDice(text);
    expect([dice.level, formatFormula(dice.hitPoints)]).toEqual([level, hitPoints]);
  });

  test.each(["", "0", "3-8", "4+", "6-1 hp", "4  1", "many"])("%j are refused", (text) =>
    expect(parseHitDice(text)).toBeNull(),
  );

  test("rank in the order of strength", () => {
    const order = ["1 hp", "1/4", "1/2", "1-1", "1", "1+1", "2-1", "2", "4+1", "4+3", "5"];
    expect(order.toReversed().sort((a, b) => parseHitDice(a).rank - parseHitDice(b).rank)).toEqual(order);
  });

  test("whatever is typed is refused, or can give a hit point", () => {
    fc.assert(
      fc.property(typed, (text) => {
        const dice = parseHitDice(text);
        if (!dice) return;
        const { count, faces, plus } = dice.hitPoints;
        expect(count * faces + plus).toBeGreaterThan(0);
        expect(dice.rank).toBeGreaterThan(0);
      }),
      { numRuns: 3000 },
    );
  });
});
