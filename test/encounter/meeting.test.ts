import { describe, expect, test } from "vitest";
import { numberIn, readResult, usualNumber } from "../../src/rules/campaign/encounters/number-appearing.ts";
import { reactionTo } from "../../src/rules/campaign/encounters/reaction.ts";
import { PRESETS } from "../../src/rules/core/presets.ts";
import { project } from "../../src/rules/state/secrets.ts";
import { notes, PLAYER } from "../rules/fight.ts";
import { character, monster, party, TestGame } from "../rules/game.ts";

const LETTERS = { R: "flight", F: "friendly", I: "indifferent", C: "cautious", T: "threatening", H: "hostile" };

test.each([
  ["friendly", "FFFFFFIIIICCCCTTTHH"],
  ["indifferent", "FFFFFIIIIICCCTTTTHH"],
  ["threatening", "FFCCCCCCTTTTTTHHHHH"],
  ["hostile", "RRRRCCCTTTTHHHHHHHH"],
])("the reactions to a party that is %s, from 2 to 20 and beyond", (stance, column) => {
  const printed = [column[0], ...column, column.at(-1)].map((letter) => LETTERS[letter]);
  expect(printed.map((_, index) => reactionTo(stance, index + 1))).toEqual(printed);
});

function meeting(options = {}) {
  const talker = (cha, at) => ({ actorData: character({ abilities: { cha } }), at });
  const creatures = {
    gruff: talker(5, [0, 0]),
    bard: talker(16, [1, 0]),
    porter: talker(18, [0, 1]),
    ogre: { actorData: monster(), at: [7, 3] },
  };
  const band = party(["gruff", "bard", { actor: "porter", role: "hireling" }]);
  return new TestGame(creatures, { options, parties: { band } });
}

const GOBLINS = { command: "encounter", party: "band", name: "Goblin", monster: "Actor.goblin", number: "2d4" };
const DICE = { d4: [2, 3], d6: [3, 4], d10: [5, 6] };
const figures = ({ report }) => report.lines.flatMap(({ sum }) => sum?.value ?? []);
const offers = ({ report }) => report.lines.at(-1).offers;
const answering = (card) => ({ card: card.id, line: card.report.lines.length - 1 });

describe("an encounter", () => {
  test("rolls number, distance and reaction, with the best adventurer's Charisma taken off", () => {
    const card = meeting().do(GOBLINS, DICE);
    expect(figures(card)).toEqual([5, 70, 11 - 5]);
    expect(notes(card).at(-1)).toBe("reaction.friendly");
    expect(offers(card)[0]).toMatchObject({ name: "fight", data: { number: 5, distance: 70, speaker: "bard" } });
  });

  test("takes the Charisma modifier where abilities are modifiers", () => {
    expect(figures(meeting(PRESETS.shadowdark).do(GOBLINS, DICE)).at(-1)).toBe(11 - 3);
  });

  test("passes over a speaker who cannot speak", () => {
    const table = meeting();
    table.do({ command: "condition", who: "bard", add: "silenced" });
    expect(figures(table.do(GOBLINS, DICE)).at(-1)).toBe(11 + 3);
  });

  test("begins farther off outdoors", () => {
    expect(figures(meeting().do({ ...GOBLINS, outdoors: true }, { ...DICE, d6: [6, 6, 6, 1] }))[1]).toBe(190);
  });

  test("with tokens on the map counts and measures them", () => {
    const card = meeting().do({ command: "encounter", party: "band", name: "Ogre", tokens: ["ogre"] }, { d10: [9, 9] });
    expect(figures(card)).toEqual([1, 30, 13]);
  });

  test("is for the GM alone", () => {
    const table = meeting();
    expect(table.attempt(GOBLINS, DICE, PLAYER).reason).toBe("gmOnly");
    expect(project(table.do(GOBLINS, DICE).report, { isGM: false, owns: () => true }).lines).toEqual([]);
  });

  test("can be rolled again once, with another stance and speaker, and undo gives the first back", () => {
    const table = meeting();
    const first = table.do(GOBLINS, DICE);
    const again = { ...GOBLINS, number: "5", distance: 70, stance: "hostile", speaker: "", modifier: 1 };
    const second = table.do({ ...again, answers: answering(first) }, { d10: [3, 3] });
    expect([figures(second), notes(second).at(-1)]).toEqual([[5, 70, 5], "reaction.flight"]);
    expect(table.attempt({ ...again, answers: answering(first) }).reason).toBe("encounterTaken");
    table.do({ command: "undo", card: second.id });
    expect(first.settled).toEqual({});
  });

  test("holds from 1 to 100", () => {
    const count = (number, dice) =>
      figures(meeting().do({ ...GOBLINS, number }, { d6: [1, 1], d10: [1, 1], ...dice }))[0];
    expect([count("1d4-2", { d4: [1] }), count("300")]).toEqual([1, 100]);
  });

  test("with no number is an event, and with no monster offers no fight", () => {
    const { party: band, command } = GOBLINS;
    expect(notes(meeting().do({ command, party: band, name: "A door slams." }))).toEqual(["event"]);
    expect(offers(meeting().do({ ...GOBLINS, monster: undefined }, DICE)).map(({ name }) => name)).toEqual(["parley"]);
  });

  test.each([
    ["badFormula", { number: "lots" }],
    ["noParty", { party: "gone" }],
    ["noCreature", { speaker: "gone" }],
    ["noCard", { answers: { card: "gone", line: 0 } }],
    ["badRequest", { stance: "sulky" }],
  ])("is refused with %s", (reason, more) => {
    expect(meeting().attempt({ ...GOBLINS, ...more }).reason).toBe(reason);
  });
});

test.each([
  ["2d4 goblins", "2d4"],
  ["2-8", "2d4"],
  ["1d6 + 1 gnolls", "1d6+1"],
  ["3 bandits", "3"],
  ["2nd watch", undefined],
  ["A pit, 2d6 damage", undefined],
])("the number that %j begins with is %s", (text, formula) => {
  expect(numberIn(text)).toBe(formula);
});

test.each([
  ["1 (1-12)", "1"],
  ["4-24 (4d6)", "4d6"],
  ["30-300 (3d10×10)", "2d6"],
  ["Variable", "1"],
])("a stat block's %j appear as %s", (printed, formula) => {
  expect(usualNumber(printed)).toBe(formula);
});

test("a result's markup is read as words and a link", () => {
  expect(readResult("<p>[[/r 2d4 #many]]{some} @UUID[Actor.abc]{Rats &amp; mice}</p>")).toEqual({
    words: "2d4 Rats & mice",
    link: "Actor.abc",
  });
});
