import { describe, expect, test } from "vitest";
import { MOST_BYTES, readInSteps, readStatBlocks } from "../../src/importer/read.ts";
import { CSV, figures, INLINE, LURKER, MITE, one, read, remarks, VERTICAL } from "./reading.ts";

const rows = VERTICAL.split("\n").slice(1);
const [labels, values] = [0, 1].map((side) => rows.map((row) => row.split(": ")[side]));

test.each(
  Object.entries({
    inline: INLINE,
    "inline, wrapped at every space": INLINE.replace(/(?<=[;\dC]) /g, "\n"),
    "inline, with commas": INLINE.replaceAll(";", ","),
    "inline, with no punctuation": INLINE.replace(/[;:]/g, ""),
    "inline, with no spaces": "Bog Lurker; AC4;MV9,Sw15;HD5+2;THAC015;#AT3;Dmg1-4/1-4/2-8;ML13;XP1400",
    "inline, in brackets": `2 ${INLINE.replace(": ", " (").replace(/\.$/, ")")}`,
    "inline, under a heading": INLINE.replace(": ", " (2)\n\n"),
    "inline, with bars": INLINE.replaceAll(";", " |"),
    "inline, scanned": "Bog Lurker: AC 4: MV 9; HD 5 +2; THACO IS; *AT 3; Drag l-4/l-4/2-8; ML l3; XP 1,4OO",
    vertical: VERTICAL,
    "vertical, without colons": VERTICAL.replaceAll(":", ""),
    "vertical, with tabs": VERTICAL.replaceAll(": ", ":\t"),
    "vertical, values on their own lines": VERTICAL.replaceAll(": ", ":\n"),
    "vertical, double-spaced": VERTICAL.replaceAll("\n", "\n\n"),
    "vertical, in Markdown": `## ${VERTICAL.replace(/^([^:\n]+:)/gm, "- **$1**")}`,
    "vertical, in a ruled table": VERTICAL.replace(/^(.+): (.+)$/gm, "| $1 | $2 |"),
    "vertical, from Windows": `\ufeff${VERTICAL.replaceAll("\n", "\r\n").replaceAll(" ", "\u00a0")}`,
    "vertical, with odd dashes": VERTICAL.replaceAll("-", "–"),
    "vertical, scanned": VERTICAL.replace("CLASS", "GLASS").replace("DICE", "DlCE").replace("MOVE", "M0VE"),
    "vertical, with prose after it": `${VERTICAL}\n\nIt hides. Its young have AC 7 and 2 HD, and hp 9.`,
    "labels first, then values": `Bog Lurker\n${labels.join(":\n")}:\n${values.join("\n")}`,
    "values alone": `Bog Lurker\n${values.join("\n")}`,
    "house notation": "Bog Lurker AC 16 [4], HD 5+2, Attack +5 [THAC0 15], MR 9, Attacks 3, Morale 13, XP 1400",
    "two labels to a line": "Bog Lurker\nAC:\t4\tMove:\t9\nHD:\t5+2\tTHAC0:\t15\nAttacks:\t3\tMorale:\t13\nXP:\t1400",
  }),
)("%s", (_, text) => {
  expect(figures(one(text))).toEqual(LURKER);
});

test.each([INLINE, VERTICAL])("letter case changes no figure", (text) => {
  for (const cased of [text.toLowerCase(), text.toUpperCase()]) {
    expect(figures(one(cased)).slice(1)).toEqual(LURKER.slice(1));
  }
});

describe("several creatures", () => {
  const mite = "Mite, Reed (12): Int Low; AC 8; MV 6; HD 1-1; THAC0 20; #AT 1; Dmg 1d3; ML 7; XP 15 each.";

  test.each([" ", "\n", "\n\n", "\n\nThey share a nest of rushes by the north door.\n\n"])("parted by %j", (gap) => {
    expect(read([INLINE, mite, INLINE].join(gap)).map(figures)).toEqual([LURKER, MITE, LURKER]);
  });

  test("in different forms, each keeping its own source", () => {
    const creatures = read([mite, VERTICAL, INLINE].join("\n\n"));
    expect(creatures.map(figures)).toEqual([MITE, LURKER, LURKER]);
    expect(creatures.map(({ source }) => source)).toEqual([mite, VERTICAL, INLINE]);
  });

  test("within a sentence", () => {
    const found = read('The loft is dark. In it are four pale bats (AC 7; MV 1"/18"; HD 1) and 2 owls (AC 6; HD 2).');
    expect(found.map(({ name, armorClass }) => [name, armorClass])).toEqual([
      ["pale bats", 13],
      ["owls", 14],
    ]);
    expect(remarks(found[0], "name")).toEqual(["assumed"]);
  });

  test("a label inside a value does not begin one", () => {
    expect(one("Snail: AC 1; HD 3; SD its foot is AC 8, eyes AC 6 (hp 2); XP 120")).toMatchObject({
      armorClass: 19,
      xp: 120,
    });
    const graded = one(
      "Eel\nArmor Class: 6\nHit Dice: 2-5\nTHAC0: 2 HD: 19\n3-5 HD: 17\nXP Value:\n2 HD: 35\n3 HD: 65",
    );
    expect(graded).toMatchObject({ attackBonus: 1, hitDice: "2-5", ownHitDice: "2", xp: 35 });
  });
});

describe("columns", () => {
  const table = [
    ["", "Marsh", "Cave"],
    ["Alignment:", "Neutral", "Chaotic Evil"],
    ["Armor Class:", "7 (10)", "-1"],
    ["Movement:", "12, Sw 6", "Fl 18 (B)"],
    ["Hit Dice:", "1-4 hp", "6 + 2"],
    ["THAC0:", "20", "15"],
    ["No. of Attacks:", "1", "2 or 1"],
    ["Morale:", "Unsteady (5)", "Elite (14)"],
    ["XP Value:", "7", "2,000"],
  ];

  test.each(["\t", " | ", "    ", " ", ";"])("parted by %j", (gap) => {
    expect(read(table.map((row) => row.join(gap)).join("\n")).map(figures)).toEqual([
      ["Marsh", 13, 0, "1-4 hp", 12, 1, 5, 7],
      ["Cave", 21, 5, "6+2", 18, 2, 14, 2000],
    ]);
  });

  test("a row that cannot be parted is named, and not guessed at", () => {
    for (const block of read("A B\nAC: 5 6\nHD: 2 3\nXP: 35 65 120")) {
      expect([block.xp, remarks(block, "xp")]).toEqual([null, ["columns"]]);
    }
  });
});

describe("spreadsheets", () => {
  const parted = (sign: string) => CSV.replace(/"[^"]*"|,/g, (part) => (part === "," ? sign : part));

  test.each(
    Object.entries({
      commas: CSV,
      tabs: parted("\t"),
      semicolons: `sep=;\n${parted(";").replace("1,400", "1.400")}`,
      "a title and empty rows": `My fen,,\n,,\n${CSV.replace("\n", "\n,,,,\n")}\n\n`,
      "Windows line ends": `\ufeff${CSV.replaceAll("\n", "\r\n")}`,
      "other headings": CSV.replace(
        /.*/,
        "Monster,armor_class,MV (inches),Hit Dice,thaco,No. of Attacks,Dmg,ML,XP Value",
      ),
      "guarded cells": CSV.replace("1-1", "'1-1").replace("5+2", '"=""5+2"""').replace(",8,", ",8.0,"),
      "repeated headings": CSV.replace('\n"', `\n${CSV.split("\n")[0]}\n"`),
      Markdown: parted(" | ").replaceAll('"', "").replace("\n", "\n---|---\n"),
    }),
  )("%s", (_, text) => {
    expect(read(text).map(figures)).toEqual([LURKER, MITE]);
  });

  test.each(["1-Jan", "Jan-01", "2025-01-01", "1/1/2025"])("Hit Dice saved as the date %s are not read", (date) => {
    const [, mite] = read(CSV.replace("1-1", date));
    expect([mite.hitDice, remarks(mite, "hitDice")]).toEqual([null, ["date"]]);
  });

  test("a row with a cell too many is named", () => {
    expect(remarks(read(CSV.replace('"Mite, Reed"', "Mite, Reed"))[1], "text")).toEqual(["ragged"]);
  });
});

test("values without labels are known by their form, with a warning", () => {
  const block = one('Footpad: 7; 12"; HD 1; hp 4; 1d6; CE');
  expect(block).toMatchObject({ name: "Footpad", armorClass: 13, move: 12, cells: { damage: "1d6", alignment: "CE" } });
  expect(remarks(block, "armorClass")).toEqual(["unlabelled"]);
});

test.each([
  ["Mud Monster: AC 5; HD 2", "Mud Monster"],
  ["Treasure Mimic\nArmor Class 5\nHit Dice 2", "Treasure Mimic"],
  ["12. Toads (x3): Int Unknown; AC 5; HD 2", "Toads"],
  ["Hag\nMedium fey, chaotic evil\nAC 5\nHD 2", "Hag"],
  ["Hag\nShe keeps a hut at the edge of the fen, and trades in eels.\nAC 5\nHD 2", "Hag"],
  ["Newt\n\nGreater\nAC 5\nHD 2", "Newt, Greater"],
  ["Newt (Init +3; AC 5; HD 2)", "Newt"],
])("the name in %j", (text, name) => {
  expect(one(text).name).toBe(name);
});

test("a name begins a creature even when no label repeats", () => {
  expect(read("Ox: AC 7; HD 3\nEel: AC 6; MV 9\nAnt: HD 1; MV 15").map(({ name, move }) => [name, move])).toEqual([
    ["Ox", null],
    ["Eel", 9],
    ["Ant", 15],
  ]);
});

test("the armor that is worn is not taken for Armor Class", () => {
  const before = "Sentry\nArmor: chain mail +1, shield\nAC: 3\nHP: 14\nMove: 9";
  const after = "Sentry\nAC: 3\nHP: 14\nArmor: chain mail +1, shield\nMove: 9";
  for (const text of [before, after, "Name,Armor,AC,HP,Move\nSentry,chain mail +1,3,14,9"]) {
    expect(one(text)).toMatchObject({ armorClass: 17, move: 9, extras: [expect.stringContaining("chain mail")] });
  }
});

test.each([
  ["near", { walk: 12 }],
  ["near (climb)", { walk: 12, climb: 12 }],
  ["double near (fly)", { walk: 12, fly: 18 }],
  ["double near", { walk: 18 }],
])("a Shadowdark-style block that moves %s has ascending figures", (move, movement) => {
  const block = one(
    `HUSK\nAC 8, HP 11, ATK 2 club +3 (1d6), MV ${move}, S +2, D -2, C +2, I -2, W -2, Ch -3, AL C, LV 2`,
  );
  expect(block).toMatchObject({ armorClass: 8, attackBonus: 3, ownHitDice: "2", attacksPerRound: 2, damageBonus: 0 });
  expect(block.movement).toEqual({ fly: 0, swim: 0, climb: 0, burrow: 0, ...movement });
  expect(remarks(block, "move")).toEqual(["assumed"]);
});

test("a long text is read in steps, to the same result", () => {
  for (const text of [`${INLINE}\n`.repeat(500), CSV + CSV.replace(/.*\n/, "").repeat(249)]) {
    const steps = readInSteps(text);
    let [step, pauses] = [steps.next(), 0];
    for (; !step.done; pauses += 1) step = steps.next();
    expect(pauses).toBeGreaterThanOrEqual(500);
    expect(step.value.creatures).toHaveLength(500);
  }
});

test("the search for labels pauses too, before any creature is found", () => {
  expect([...readInSteps("It lurks in the fen. ".repeat(5000))].length).toBeGreaterThan(100);
});

test("a text that has lost a character is refused, with the line", () => {
  expect(readStatBlocks(`${INLINE}\r\nNewt: AC \ufffd2; HD 1`)).toEqual({
    creatures: [],
    error: "lostCharacter",
    line: 2,
  });
});

test("what is absent is null, and named", () => {
  const block = one("AC 5; HD 3; wears a hat");
  expect(figures(block)).toEqual([null, 15, 3, "3", null, null, null, null]);
  for (const field of ["name", "move", "attacks", "morale", "xp"]) expect(remarks(block, field)).toEqual(["missing"]);
  expect(remarks(block, "attackBonus")).toEqual(["fromHitDice"]);
  expect(block.warnings).toContainEqual(expect.objectContaining({ kind: "notUsed", text: "wears a hat" }));
});

test("a complete block raises no warning", () => {
  expect(one("Boar: AC 7; MV 15; HD 3; hp 14; THAC0 17; #AT 1; Dmg 2d4; SZ S; ML 9; XP 65").warnings).toEqual([]);
});

test("refusals", () => {
  const error = (text: string) => readStatBlocks(text).error;
  expect(error(" \n")).toBe("empty");
  expect(error("The AC in the tavern is broken, and the damage is great.")).toBe("noCreature");
  expect(error("PK\x03\x04\0\0")).toBe("notText");
  expect(error(INLINE.padEnd(MOST_BYTES))).toBeUndefined();
  expect(error(INLINE.padEnd(MOST_BYTES + 1))).toBe("tooLong");
  expect(error(INLINE.padEnd(MOST_BYTES / 2 + 200, "é"))).toBe("tooLong");
});
