import { expect, test } from "vitest";
import { ally, claws, foe, MISS, pc, Skirmish, sword } from "../rules/fight.ts";
import { archery, blows, RULES, volley } from "./skirmish.ts";

function surprise(creatures, awareness, d6, more) {
  const t = new Skirmish(creatures, RULES);
  const sides = Object.entries(awareness).map(([side, each]) => ({ side, awareness: each, ...more }));
  t.do({ command: "start", sides }, { d6 });
  return t;
}
function segments(t) {
  const acting = [];
  for (; t.fight.phase === "surprise"; t.end()) acting.push(t.acting.join());
  return acting;
}
const pair = () => ({ man: ally([0, 0], [sword()]), orc: foe([1, 0], [claws()]) });

test.each([
  ["normal", "advantage", [1, 3], ["orc"]],
  ["disadvantage", "normal", [3, 6], ["orc", "orc", "orc"]],
  ["normal", "normal", [3, 2], ["man", "man"]],
  ["normal", "advantage", [3, 2], []],
  ["disadvantage", "normal", [3, 1], ["orc", "orc"]],
  ["normal", "normal", [2, 2], []],
])("%s against %s with dice %j gives segments to %j", (party, foes, dice, expected) => {
  const t = surprise(pair(), { party, foes }, dice);
  expect(segments(t)).toEqual(expected);
  expect(t.fight).toMatchObject({ phase: "declare", round: 1 });
  expect(t.state.clock.time).toBe(expected.length > 0 ? 60 : 0);
});

test("segments in which nobody can act go by together, and still take one round", () => {
  const t = surprise(pair(), { party: "disadvantage" }, [3]);
  t.afflict("orc", "asleep");
  t.end("orc");
  expect([t.fight.phase, t.fight.round, t.fight.elapsed, t.state.clock.time]).toEqual(["declare", 1, 3, 60]);
});

test("circumstances widen the chance and leave the die to count the segments", () => {
  expect(segments(surprise(pair(), { party: "normal" }, [4], { factors: ["darkness"] }))).toHaveLength(4);
});

test("Dexterity 16 cancels a segment and Dexterity 5 adds one, each for that character alone", () => {
  const heroes = { quick: 16, plain: 10, slow: 5 };
  const party = Object.entries(heroes).map(([id, dex], y) => [id, pc([0, y], { abilities: { dex } })]);
  const t = surprise({ ...Object.fromEntries(party), orc: foe([1, 1], [claws()]) }, { party: "normal" }, [2]);
  const open = [];
  for (; t.fight.phase === "surprise"; t.end())
    open.push(Object.keys(heroes).filter((id) => t.fight.members[id].segments > 0));
  expect(open).toEqual([["quick", "plain", "slow"], ["plain", "slow"], ["slow"]]);
});

test("one whom Dexterity has freed is not attacked in the segment that it saved", () => {
  const t = surprise({ ...pair(), quick: pc([0, 1], { abilities: { dex: 16 } }) }, { party: "normal" }, [2]);
  t.end();
  expect(t.whyNoAttack("orc", "quick")).toBe("tooQuick");
});

test("each segment gives a fresh action, with no bonus to hit and no loss of Dexterity", () => {
  const t = surprise({ ...pair(), man: pc([0, 0], { abilities: { dex: 15 } }) }, { party: "normal" }, [2]);
  for (let segment = 1; segment <= 2; segment++) {
    const [line] = blows(t.attack("orc", "man", MISS));
    expect(line.bonus.parts.map(({ label }) => label)).not.toContain("targetSurprised");
    expect(line.armorClass.value).toBe(11);
    expect(t.whyNoAttack("orc", "man")).toBe("noAttacksLeft");
    t.end();
  }
});

test("a bow looses six arrows in a segment, and two in a round", () => {
  const t = surprise({ man: ally([0, 0]), orc: foe([4, 0], archery()) }, { party: "normal" }, [1]);
  expect(volley(t, "orc", "man")).toBe(6);
  t.end();
  t.roll({ party: 1, foes: 6 });
  expect(volley(t, "orc", "man")).toBe(2);
});

test("a segment holds a tenth of a round's movement, and the surprised strike no parting blow", () => {
  const t = surprise(pair(), { party: "normal" }, [1]);
  expect(t.whyNoWalk("orc", [[5, 0]])).toBe("tooFar.nothing");
  expect(t.walk("orc", [[4, 0]])).toEqual([]);
});
