import { expect, test } from "vitest";
import { CURE, wanted } from "../memory/casters.ts";
import { potion, wand } from "../rules/fight.ts";
import { power } from "../rules/game.ts";
import { camp, hero } from "./camp.ts";

const ONES = () => 1;
const CLERIC = { classes: [{ name: "cleric", level: 1 }] };

/** The first card is refused while the second stands, and once both are undone the table is as it was. */
function expectLaterFirst(actorData, requests, reason) {
  const t = camp({ ann: actorData, bo: hero() });
  const start = t.snapshot();
  const [first, second] = requests.map((request) => t.do(request, ONES));
  expect(t.why({ command: "undo", card: first.id })).toBe(reason);
  t.undo(second);
  t.undo(first);
  expect(t.state).toEqual(start);
}

test.each([
  ["memorizing", { command: "memorize", who: "ann", spells: wanted([CURE]) }],
  ["a rest", { command: "rest", party: "band", board: true }],
])("%s is not undone once the spell that it gave has been cast", (_, first) => {
  const actorData = hero(10, 0, { ...CLERIC, items: [CURE], lastMemorized: wanted([CURE]) });
  expectLaterFirst(actorData, [first, { command: "cast", who: "ann", item: CURE.id, targets: ["bo"] }], "passedOn");
});

test("a rest is not undone once the daily power that it gave has been used", () => {
  const actorData = hero(20, 0, { items: [power("Gift", "innate", { charges: 0, daily: 1 })] });
  const use = { command: "use", who: "ann", item: "gift", targets: ["bo"] };
  expectLaterFirst(actorData, [{ command: "rest", party: "band", board: true }, use], "passedOn");
});

test.each([
  ["potion", potion({ quantity: 2 }), {}],
  ["wand", wand(), { targets: ["bo"] }],
])("using a %s is not undone once what is left has changed hands", (item, held, aim) => {
  const use = { command: "use", who: "ann", item, ...aim };
  expectLaterFirst(
    hero(20, 0, { items: [held] }),
    [use, { command: "give", who: "ann", target: "bo", item }],
    "passedOn",
  );
});

test("a level that has been taken back does not lose its hit points again by undo", () => {
  const actorData = hero(20, 0, { ...CLERIC, xp: 1500 });
  const item = Object.values(actorData.items).find(({ type }) => type === "class").id;
  const levelUp = { command: "levelUp", who: "ann", item };
  expectLaterFirst(actorData, [levelUp, { command: "takeLevelBack", who: "ann" }], "laterPlay");
});
