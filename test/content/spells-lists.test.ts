import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { isAutomated } from "../../src/rules/model/schema/activity.ts";
import { ROOT } from "../../tools/paths.ts";
import { find, isReversed, keepsTime, LISTS, POWERS, SPELLS } from "./spells-table.ts";

describe("the lists", () => {
  test.each([
    ["wizard", [45, 43, 36, 42, 40, 40, 26, 22, 18], 312],
    ["priest", [24, 28, 30, 25, 23, 22, 22], 174],
  ])("the %s's has all its spells", (list, byLevel, all) => {
    const printed = LISTS[list].filter((spell) => !isReversed(spell));
    expect(byLevel.map((_, index) => printed.filter(({ level }) => level === index + 1).length)).toEqual(byLevel);
    expect(printed).toHaveLength(all);
    expect(printed.filter((spell) => spell.list !== list)).toEqual([]);
  });

  test("each reversed form and its twin name one another", () => {
    expect(SPELLS.filter(isReversed)).toHaveLength(69);
    for (const spell of SPELLS.filter((each) => each.reverse || isReversed(each))) {
      const twin = find(LISTS[spell.list], spell.reverse);
      expect([twin.reverse, twin.level, isReversed(twin)]).toEqual([spell.name, spell.level, !isReversed(spell)]);
    }
  });

  test("every spell has its folder, its header and a description", () => {
    const faulty = SPELLS.filter(
      ({ folder, level, list, school, sphere, printed, description }) =>
        !folder.startsWith(`Level ${level}`) ||
        (list === "priest") !== (sphere !== "") ||
        [school, description, ...Object.values(printed)].includes("") ||
        /see below/i.test(description),
    );
    expect(faulty.map(({ name }) => name)).toEqual([]);
  });

  test("a spell that is not automated says what the GM does", () => {
    const silent = SPELLS.filter((spell) => !isAutomated(spell.activity) && !spell.activity.ruling);
    expect(silent.map(({ name }) => name)).toEqual([]);
  });

  test("a casting time is a count only where a bare number is printed", () => {
    const ROUNDS = { rd: 1, round: 1, turn: 10, hr: 60, hour: 60, day: 1440 };
    for (const { name, printed, castingTime } of SPELLS) {
      const [, number, unit] = /^(\d+)(?: (rd|round|turn|hr|hour|day)s?\.?)?$/.exec(printed.castingTime) ?? [];
      if (!number) continue;
      const expected = { value: number * (ROUNDS[unit] ?? 1), unit: unit ? "rounds" : "count" };
      expect(castingTime, name).toEqual(expected);
    }
  });

  test("there are at least 40 magic items, each automated, described and filed by kind", () => {
    expect(POWERS.length).toBeGreaterThanOrEqual(40);
    expect(POWERS.filter((item) => !isAutomated(item.activity) || !item.description).map(({ name }) => name)).toEqual(
      [],
    );
    expect(new Set(POWERS.map(({ kind, folder }) => `${kind} ${folder}`)).size).toBe(7);
  });
});

describe("docs/spells.md", () => {
  const rows = readFileSync(path.join(ROOT, "docs/spells.md"), "utf8")
    .split("\n")
    .map((line) => line.split(/\s*\|\s*/).slice(1, -1));
  const rowsFor = (labels) => rows.filter(([label, identity]) => labels.test(label) && /^\d+$/.test(identity));

  test("counts the spells as the packs do", () => {
    const count = (label, spells) => {
      const manual = spells.filter((spell) => !isAutomated(spell.activity));
      const [reversed, timed] = [spells.filter(isReversed).length, manual.filter(keepsTime).length];
      const figures = [spells.length - reversed, reversed, spells.length - manual.length, timed, manual.length - timed];
      return [label, ...figures.map(String)];
    };
    const byLevel = (label, spells) =>
      [...new Set(spells.map(({ level }) => level))].sort().map((level) =>
        count(
          `${label} ${level}`,
          spells.filter((spell) => spell.level === level),
        ),
      );
    expect(rowsFor(/^(Wizard \d|Priest \d|All)$/)).toEqual([
      ...byLevel("Wizard", LISTS.wizard),
      ...byLevel("Priest", LISTS.priest),
      count("All", SPELLS),
    ]);
  });

  test("counts the magic items as the pack does", () => {
    const folders = [...new Set(POWERS.map(({ folder }) => folder))].sort();
    const counted = folders.map((name) => [name, String(POWERS.filter(({ folder }) => folder === name).length)]);
    expect(rowsFor(new RegExp(`^(${folders.join("|")})$`)).map((row) => row.slice(0, 2))).toEqual(counted);
  });
});
