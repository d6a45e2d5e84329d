import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { monster, TestGame } from "../../../test/rules/game.ts";
import { Draft } from "../state/draft.ts";
import { HOUSE_RULES, OPTION_CHOICES, OPTION_TOPICS, OPTIONS, soundOptions, withRules } from "./options.ts";
import { readOptions, writeOptions } from "./options-file.ts";
import { clashesIn, presetOf, PRESETS } from "./presets.ts";

const { Setting } = JSON.parse(readFileSync(new URL("../../../lang/en.json", import.meta.url), "utf8")).SF;
const under = (preset, more = {}) => ({ ...HOUSE_RULES, ...PRESETS[preset], ...more });

test("every option is under one topic, with a name, a line and a label for each choice", () => {
  expect(Object.values(OPTION_TOPICS).flatMap(Object.keys).sort()).toEqual(OPTIONS.toSorted());
  const wanted = OPTIONS.flatMap((key) => ["name", "hint", ...(OPTION_CHOICES[key] ?? [])].map((word) => [key, word]));
  expect(wanted.filter(([key, word]) => !Setting[key]?.[word])).toEqual([]);
});

test.each(Object.keys(PRESETS))("%s is known again however the table is run, and has no clash", (preset) => {
  const options = withRules({ ...under("shadowdark"), damage: "approval" }, PRESETS[preset]);
  expect([presetOf(options), options.damage, clashesIn(options)]).toEqual([preset, "approval", []]);
  expect(presetOf({ ...options, cover: "fifthEdition" })).toBeNull();
});

test("a clash names both options", () => {
  expect(clashesIn(under("shadowdark", { declarations: "everyone" }))).toEqual([
    { reason: "declaringInOrder", options: ["declarations", "initiative"] },
  ]);
});

test("a stored value that is no choice gives way to the house rule", () => {
  const stored = { initiative: "cards", roundSeconds: 0, facing: "yes", hats: true, rest: "night" };
  expect(soundOptions(stored)).toEqual({ ...HOUSE_RULES, rest: "night" });
});

describe("the file of choices", () => {
  const file = (options, more = {}) => JSON.stringify({ format: "speed-factor-rules", version: 1, options, ...more });

  test("reads back what was written, whatever its line ends", () => {
    const options = under("firstEdition", { promptSeconds: 45 });
    expect(readOptions(writeOptions(options).replaceAll("\n", "\r\n"))).toEqual(options);
  });

  test("what it leaves out is the house rule", () => {
    expect(readOptions(file({ facing: true }))).toEqual({ ...HOUSE_RULES, facing: true });
  });

  test.each([
    ["", { reason: "rulesNotJson" }],
    ["null", { reason: "notRules" }],
    ['{"name":"Orc"}', { reason: "notRules" }],
    [file({}, { version: 2 }), { reason: "rulesVersion", data: { version: "2" } }],
    [file({ toString: 1 }), { reason: "unknownOption", data: { option: '"toString"' } }],
    [file({ rest: "Night" }), { reason: "badChoice", data: { option: "rest", value: '"Night"' } }],
    [file({ facing: "true" }), { reason: "badChoice" }],
    [file({ roundSeconds: 61 }), { reason: "badChoice" }],
  ])("%s is refused", (text, refusal) => {
    expect(readOptions(text)).toMatchObject(refusal);
  });
});

test("a fight keeps its rules to the end of the round, and stepping back restores them", () => {
  const table = new TestGame({ a: { actorData: monster(), side: "party" }, b: { actorData: monster(), side: "foes" } });
  const inForce = () => {
    const { cover, damage } = new Draft(table.view()).creature("a").actorData.options;
    return [cover, damage];
  };
  table.do({ command: "start" });
  table.options = { ...HOUSE_RULES, cover: "fifthEdition", damage: "approval" };
  expect(inForce()).toEqual(["secondEdition", "approval"]);
  table.do({ command: "endRound" });
  expect(inForce()).toEqual(["fifthEdition", "approval"]);
  table.do({ command: "stepBack" });
  expect(inForce()).toEqual(["secondEdition", "approval"]);
});
