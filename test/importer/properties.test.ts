import fc from "fast-check";
import { expect, test } from "vitest";
import { parseFormula } from "../../src/rules/core/formula.ts";
import { diceForRange } from "../../src/rules/core/printed-dice.ts";
import { figures, read, remarks } from "./reading.ts";
import { anyText } from "./texts.ts";

const SEEDED = { seed: 1989, numRuns: 2000 };
const FIGURES = {
  name: "name",
  armorClass: "armorClass",
  attackBonus: "attackBonus",
  hitDice: "hitDice",
  hitPoints: "hitPoints",
  move: "move",
  attacks: "attacksPerRound",
  morale: "morale",
  xp: "xp",
};

test("no text throws, and no figure is absent without a warning that names it", () => {
  const holds = (text: string) => {
    for (const block of read(text)) {
      for (const [field, key] of Object.entries(FIGURES)) {
        if (block[key] === null) expect(remarks(block, field), field).not.toEqual([]);
        else if (typeof block[key] === "number") expect(Number.isFinite(block[key]), field).toBe(true);
      }
      for (const { damage } of block.attacks) if (damage) expect(parseFormula(damage)).not.toBeNull();
    }
  };
  fc.assert(fc.property(anyText, holds), SEEDED);
});

const between = (min: number, max: number) => fc.integer({ min, max });
const creature = fc.record({
  name: fc.constantFrom("Fen Hag", "Ox", "Beetle, Glass", "Treasure Mimic", "Größter Wurm"),
  ac: between(-10, 10),
  thac0: between(1, 20),
  hd: fc.constantFrom("1", "1-1", "1/2", "4+3", "12", "1-6 hp"),
  move: between(1, 48),
  attacks: between(1, 8),
  morale: between(2, 20),
  xp: between(5, 40_000),
});
const style = fc.record({
  order: fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6], { minLength: 7 }),
  long: fc.boolean(),
  gap: fc.constantFrom("; ", ";\n", ", ", "\n", "\r\n", " | "),
  colon: fc.constantFrom(" ", ": "),
  dash: fc.constantFrom("-", "–", "−"),
  notation: between(0, 2),
});

function written({ name, ac, thac0, hd, move, attacks, morale, xp }, { order, long, gap, colon, dash, notation }) {
  const fields = [
    ["AC", "Armor Class", [ac, `${ac} [${20 - ac}]`, `${20 - ac} [${ac}]`][notation]],
    ["THAC0", "THAC0", thac0],
    ["HD", "Hit Dice", hd],
    ["MV", "Movement", move],
    ["#AT", "No. of Attacks", attacks],
    ["ML", "Morale", morale],
    ["XP", "XP Value", xp.toLocaleString("en")],
  ];
  const parts = order.map((at) => `${fields[at][Number(long)]}${colon}${String(fields[at][2]).replace("-", dash)}`);
  return `${name}\n${parts.join(gap)}`;
}

test("any creatures, written in any order and style, are read back", () => {
  const holds = (all) => {
    const text = all.map(([each, how]) => written(each, how)).join("\n\n");
    const wanted = all.map(([c]) => [c.name, 20 - c.ac, 20 - c.thac0, c.hd, c.move, c.attacks, c.morale, c.xp]);
    expect(read(text).map(figures), text).toEqual(wanted);
  };
  fc.assert(fc.property(fc.array(fc.tuple(creature, style), { minLength: 1, maxLength: 3 }), holds), SEEDED);
});

test("the dice for a range roll just that range", () => {
  const holds = (least: number, span: number) => {
    const { count, faces, plus } = diceForRange(least, least + span).formula;
    expect([count + plus, count * faces + plus]).toEqual([least, least + span]);
  };
  fc.assert(fc.property(between(0, 30), between(1, 100), holds), SEEDED);
});
