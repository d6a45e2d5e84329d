import { describe, expect, test } from "vitest";
import {
  ally,
  begin,
  CARRIED,
  claws,
  dagger,
  FIRST,
  foe,
  hit,
  MISS,
  notes,
  potion,
  speed,
  sword,
  twoHander,
  wand,
} from "../../../test/rules/fight.ts";
import { weapon } from "../../../test/rules/game.ts";

const kitted = (...items) => ally([0, 0], [dagger(), sword(CARRIED), ...items]);

test("I3 postponing into a tie keeps the movement and interaction spent", () => {
  const t = begin({ bran: kitted(), ogre: foe([7, 0], [claws()]) }, { party: 4, foes: 9 });
  expect(t.fight.count).toBe(6);
  t.walk("bran", [[2, 0]]);
  t.draw("bran", "sword");
  expect([t.fight.count, t.acting]).toEqual([9, ["bran", "ogre"]]);
  expect(t.turn("bran")).toMatchObject({ moved: 2, interacted: true });
  t.walk("bran", [[6, 0]]);
  t.attack("bran", "ogre", MISS);
  expect(t.whyNoWalk("bran", [[6, 1]])).toBe("tooFar.attack");
});

test("I4 one who waits may react, and loses the rest of its turn if dropped", () => {
  const creatures = { bran: kitted(), orc: foe([1, 0], [twoHander({ speed: 0 })]), rat: foe([0, 1]) };
  const t = begin(creatures, { party: 4, foes: 7 });
  t.draw("bran", "sword");
  expect(t.whyNoAttack("bran", "orc")).toBe("postponed");
  t.walk("rat", [[0, 2]], { answers: { bran: hit("d8", 4) } });
  t.attack("orc", "bran", hit("d10", 10));
  t.end();
  expect([t.hp("rat"), t.fight.round]).toEqual([6, 2]);
});

test("I5 a second switch costs the action and never brings the count forward", () => {
  const t = begin({ bran: kitted(twoHander(CARRIED)), orc: foe([1, 0], [speed(10)]) }, { party: 4, foes: 10 });
  t.draw("bran", "two-hander");
  expect(t.fight.count).toBe(14);
  t.draw("bran", "dagger");
  expect([t.count("bran"), t.whyNoAttack("bran", "orc")]).toEqual([14, "actionSpent"]);
});

test("I6 empty hands move early, and drawing postpones the attack", () => {
  const t = begin({ bran: ally([0, 0], [sword(CARRIED)]), orc: foe([3, 0]) }, { party: 4, foes: 6 });
  expect(t.fight.count).toBe(4);
  t.walk("bran", [[2, 0]]);
  t.draw("bran", "sword");
  t.end("orc");
  t.attack("bran", "orc", hit("d8", 5));
  expect([t.fight.count, t.hp("orc")]).toEqual([9, 5]);
});

test("I7 drawing between attacks postpones the rest of them", () => {
  const missile = { kind: "dagger", rate: "2", ranges: [{ ammunition: "", short: 10, medium: 20, long: 30 }] };
  const bran = ally([0, 0], [dagger({ missile }), sword(CARRIED)], { attackRate: "2" });
  const t = begin({ bran, orc: foe([1, 0]), imp: foe([4, 0]) }, { party: 4, foes: 10 });
  t.attack("bran", "imp", MISS);
  t.draw("bran", "sword");
  t.attack("bran", "orc", MISS);
  expect([t.fight.count, t.whyNoAttack("bran", "orc")]).toEqual([9, "noAttacksLeft"]);
});

test("I8 a weapon drawn after the action delays nothing and serves only reactions", () => {
  const t = begin({ bran: ally([0, 0], [potion(), sword(CARRIED)]), orc: foe([1, 0]) }, { party: 4, foes: 10 });
  t.use("bran", "potion");
  t.draw("bran", "sword");
  expect([t.fight.count, t.whyNoAttack("bran", "orc")]).toEqual([8, "actionSpent"]);
  t.end();
  t.walk("orc", [[2, 0]], { answers: { bran: hit("d8", 5) } });
  expect([t.fight.count, t.hp("orc")]).toEqual([10, 5]);
});

test("I8 nor does one drawn after the last attack bring another", () => {
  const t = begin({ bran: kitted(), orc: foe([1, 0]) }, { party: 4, foes: 10 });
  t.attack("bran", "orc", MISS);
  t.draw("bran", "sword");
  expect([t.fight.count, t.whyNoAttack("bran", "orc")]).toEqual([6, "noAttacksLeft"]);
});

test.each([
  ["a dagger, then a potion", [dagger(), potion(CARRIED)], "potion", 6, 8],
  ["a long sword, then a wand", [sword(), wand(CARRIED)], "wand", 9, 9],
  ["only a wand in hand", [wand()], "wand", 7, 7],
])("I16 %s", (_, items, item, first, used) => {
  const t = begin({ bran: ally([0, 0], items), orc: foe([3, 0], [sword()]) }, { party: 4, foes: 10 });
  expect(t.fight.count).toBe(first);
  if (used > first) t.use("bran", item);
  expect(notes(t.use("bran", item, ["orc"], () => 1))).toContain("uses");
  expect(t.fight.count).toBe(used);
});

test("a faster weapon gains nothing this round, and its own speed in the next", () => {
  const t = begin({ bran: ally([0, 0], [sword(), dagger(CARRIED)]) }, { party: 4 });
  t.draw("bran", "dagger");
  expect([t.count("bran"), t.acting]).toEqual([9, ["bran"]]);
  t.end();
  t.roll({ party: 4 });
  expect(t.count("bran")).toBe(6);
});

describe("I10 changing grip is a switch", () => {
  const GRIP = { command: "changeGrip", who: "bran", item: "bastard" };
  const bastard = weapon("Bastard", 6, "1d8", "1d12", { otherGrip: { speed: 8, damage: { medium: "2d4" } } });
  const armed = (more) => begin({ bran: ally([0, 0], [bastard], more), orc: foe([1, 0]) }, FIRST);

  test.each([
    ["before the attack", "1", 0, 1 + 8],
    ["between two attacks", "2", 1, 1 + 8],
    ["after the last attack", "1", 1, 1 + 6],
  ])("%s", (_, attackRate, made, count) => {
    const t = armed({ attackRate });
    if (made) t.attack("bran", "orc", MISS);
    t.do(GRIP);
    expect(t.count("bran")).toBe(count);
  });
});

test("haste and higher ground still count in the new count", () => {
  const t = begin({ bran: kitted(), orc: foe([5, 0]) });
  t.afflict("bran", "hasted");
  t.do({ command: "editSide", side: "party", situations: ["higherGround"] });
  t.roll({ party: 4, foes: 10 });
  expect(t.fight.count).toBe(4 - 2 - 1 + 2);
  t.draw("bran", "sword");
  expect(t.fight.count).toBe(4 - 2 - 1 + 5);
});

test("an item that was not declared is refused before it postpones anything", () => {
  const t = begin({ bran: kitted(potion(CARRIED)) }, null, { options: { declarations: "everyone" } });
  t.do({ command: "intend", who: "bran", intent: "melee" });
  t.roll({ party: 4 });
  expect(t.why({ command: "use", who: "bran", item: "potion" })).toBe("notIntended.melee");
});
