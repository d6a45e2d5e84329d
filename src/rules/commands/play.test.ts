import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ally, begin, foe, hit, PLAYER, stepsOf, sword, wand, zap } from "../../../test/rules/fight.ts";
import { whyMalformed } from "./registry.ts";
import { replay } from "./replay.ts";

const pair = () => ({ bran: ally([0, 0], [sword(), zap(1), wand()]), orc: foe([1, 0], [sword()]) });
const rolled = () => begin(pair(), { party: 1, foes: 1 });
const HERE = { x: 0, y: 0, elevation: 0 };
const MORALE = { kind: "morale" };

const GM_ONLY = [
  { command: "askForCheck", who: ["bran"], check: MORALE },
  { command: "raise", who: "bran" },
  { command: "damage", who: "bran", formula: "1" },
  { command: "heal", who: "bran", formula: "1" },
  { command: "start" },
  { command: "endRound" },
  { command: "editSide", side: "party", name: "Us" },
  { command: "correct", who: "bran", moved: 0 },
  { command: "resetRound" },
  { command: "undo", card: "card000000000000" },
  { command: "stepBack" },
  { command: "initiative", faces: { party: 1 } },
  { command: "attack", who: "bran", targets: ["orc"], override: true },
];

const FOR_THE_ORC = [
  { command: "attack", who: ["bran", "orc"], targets: ["bran"] },
  { command: "endTurn", who: ["bran", "orc"] },
  { command: "review", who: ["orc"], hurt: true },
  ...[
    { command: "cast", item: "zap" },
    { command: "use", item: "wand" },
    { command: "check", check: MORALE },
    { command: "turnUndead", targets: [] },
    { command: "condition", add: "prone" },
    { command: "declare", item: null },
    { command: "draw", weapons: [] },
    { command: "act", action: "parry" },
    { command: "stand" },
    { command: "trigger" },
    { command: "react", attack: false },
    { command: "moved", from: HERE, steps: stepsOf([[1, 1]]) },
    { command: "unmoved" },
    { command: "provoke", to: HERE },
  ].map((request) => ({ ...request, who: "orc" })),
];

describe("who may send what", () => {
  test.each(GM_ONLY)("this $command is for a GM", (request) => {
    expect(rolled().why(request, {}, PLAYER)).toBe("gmOnly");
  });

  test.each(FOR_THE_ORC)("a player cannot send $command for a monster", (request) => {
    expect(rolled().why(request, {}, PLAYER)).toBe("notYours");
  });

  test("a player rolls the party's die only, and only once", () => {
    const t = begin({ bran: ally([0, 0]), orc: foe([1, 0]) });
    const roll = (sides) => t.why({ command: "initiative", sides }, () => 4, PLAYER);
    expect([roll(["foes"]), roll(["party"]), roll(["party"]), roll()]).toEqual([
      "notYourSide",
      undefined,
      "alreadyRolled",
      "notYourSide",
    ]);
    expect([t.fight.sides.party.die, t.fight.sides.foes.die]).toEqual([4, null]);
  });

  test("a player's hit reaches a monster that it does not own", () => {
    const t = rolled();
    t.do({ command: "attack", who: "bran", targets: ["orc"] }, hit("d8", 4), PLAYER);
    expect(t.hp("orc")).toBe(6);
  });
});

describe("malformed requests", () => {
  test.each([
    ["command", null],
    ["command", { command: "constructor" }],
    ["who", { command: "endTurn", who: [] }],
    ["who", { command: "stand", who: "x".repeat(201) }],
    ["faces", { command: "initiative", faces: { party: 11 } }],
    ["faces", { command: "initiative", faces: { party: 1.5 } }],
    ["side", { command: "editSide", side: "__proto__" }],
    ["side", { command: "editSide", side: "a.b" }],
    ["moved", { command: "correct", who: "bran", moved: NaN }],
    ["action", { command: "act", who: "bran", action: "attack" }],
    ["target", { command: "act", who: "bran", action: "tend" }],
    ["deed", { command: "act", who: "bran", action: "ready", deed: "cast", trigger: "" }],
    ["steps", { command: "moved", who: "bran", from: HERE, steps: stepsOf([[1, 0]], { difficulty: -1 }) }],
    ["steps", { command: "moved", who: "bran", from: HERE, steps: stepsOf([[99_999, 0]]) }],
    ["bonus", { command: "stand", who: "bran", bonus: 1 }],
  ])("the refusal names %s in %j", (field, request) => {
    expect(rolled().attempt(request)).toEqual({ reason: "badRequest", data: { field } });
  });

  test("a well-formed request for what is not there is refused with a reason", () => {
    const t = rolled();
    expect(t.why({ command: "stand", who: "nobody" })).toBe("noCreature");
    expect(t.why({ command: "draw", who: "bran", weapons: ["__proto__"] })).toBe("noItem");
    expect(t.why({ command: "initiative", sides: ["nobody"] })).toBe("noSide");
  });

  test("any value in any field is played or refused, and never throws", () => {
    const requests = fc.constantFrom(...GM_ONLY, ...FOR_THE_ORC.map((request) => ({ ...request, who: "bran" })));
    const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom("", "__proto__", "toString", ["constructor"]));
    const property = fc.property(requests, fc.nat(), junk, (request, index, value) => {
      const fields = Object.keys(request);
      const spoiled = { ...request, [fields[index % fields.length]]: value };
      const result = rolled().attempt(spoiled, () => 1);
      expect("reason" in result || whyMalformed(spoiled) === null).toBe(true);
    });
    fc.assert(property, { seed: 3, numRuns: 400 });
  });
});

describe("replaying a sender's dice", () => {
  const again = (...dice) =>
    replay(
      rolled().view(),
      { command: "attack", who: "bran", targets: ["orc"] },
      dice.map(([question, ...answer]) => ({ question, answer })),
    );

  test("they stand when the same dice are needed", () => {
    expect(again(["1d20", 19], ["1d8", 4]).report.lines.at(-1).amount).toBe(4);
  });

  test.each([
    ["too few", [["1d20", 19]]],
    [
      "too many",
      [
        ["1d20", 1],
        ["1d8", 4],
      ],
    ],
    [
      "of another size",
      [
        ["1d20", 19],
        ["1d12", 4],
      ],
    ],
    ["impossible", [["1d20", 21]]],
  ])("they are refused when they are %s", (_, dice) => {
    expect(again(...dice).reason).toBe("tableChanged");
  });
});
