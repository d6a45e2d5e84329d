import { expect, test } from "vitest";
import { ally, begin, CARRIED, claws, FIRST, foe, hit, MISS, sword, wand } from "../../../test/rules/fight.ts";

const TRIGGER = { command: "trigger", who: "bran", targets: ["orc"] };

function readied(deed, items = [sword()]) {
  const t = begin({ bran: ally([0, 0], items), orc: foe([1, 0], [claws()]) }, { party: 4, foes: 10 });
  t.act("bran", "ready", { deed, trigger: "It moves" });
  t.end("bran");
  return t;
}

test("M16 one readied on 9 fires on 3 of the next round, and spends that round's reaction", () => {
  const t = readied("attack");
  t.end("orc");
  t.roll({ party: 4, foes: 3 });
  t.do(TRIGGER, hit("d8", 5));
  expect([t.hp("orc"), t.walk("orc", [[2, 0]]), t.why(TRIGGER)]).toEqual([5, [], "nothingReadied"]);
});

test("M16 it lapses when its owner's next turn begins", () => {
  const t = readied("attack");
  t.end("orc");
  t.roll(FIRST);
  expect(t.why(TRIGGER)).toBe("nothingReadied");
});

test("an opportunity attack spends the same reaction", () => {
  const t = readied("attack");
  t.walk(
    "orc",
    [
      [2, 0],
      [1, 0],
    ],
    { answers: { bran: MISS } },
  );
  expect(t.why(TRIGGER)).toBe("reactionSpent");
});

test("an item has to be in hand", () => {
  expect(readied("use", [wand(CARRIED)]).why({ ...TRIGGER, item: "wand" })).toBe("notReady");
  const t = readied("use", [wand()]);
  t.do(TRIGGER, { d4: [4] });
  expect([t.hp("orc"), t.actorData("bran").items.wand.charges]).toEqual([6, 4]);
});

test("a move is half the rate; it provokes, but leaves the coming turn whole", () => {
  const t = readied("move");
  t.end("orc");
  t.roll({ party: 4, foes: 3 });
  t.do(TRIGGER);
  expect(t.squaresLeft("bran")).toBe(6);
  expect(t.walk("bran", [[-4, 0]])).toEqual([["orc", 0, 0]]);
  expect(t.squaresLeft("bran")).toBe(2);
  t.end("orc");
  t.act("bran", "withdraw");
  expect(t.squaresLeft("bran")).toBe(6);
});
