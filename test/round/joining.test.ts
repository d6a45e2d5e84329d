import { expect, test } from "vitest";
import { ally, begin, claws, FIRST, foe, MISS, notes, pc, PLAYER, Skirmish, sword, zap } from "../rules/fight.ts";

const CAUGHT = { command: "start", sides: [{ side: "foes", awareness: "normal" }] };

function ambush(options, dice, more = {}) {
  const t = new Skirmish({ bran: ally([1, 0], [sword()]), orc: foe([9, 9], [claws()]), ...more }, { options });
  t.do(CAUGHT, dice);
  return t;
}

test("§7.3 a reinforcement on a surprised side neither moves nor reacts, until the round ends", () => {
  const t = ambush({}, { d10: [1] });
  t.join("wolf", foe([0, 0], [claws()]));
  expect([t.conditions("wolf"), t.whyNoWalk("wolf", [[0, 1]])]).toEqual([["surprised"], "surprised"]);
  expect(t.walk("bran", [[2, 0]])).toEqual([]);
  t.end();
  expect([t.fight.round, t.conditions("wolf")]).toEqual([1, []]);
});

test("in segments it loses those that its side has left, and the segments go on being counted", () => {
  const t = new Skirmish({ bran: ally([1, 0]), orc: foe([9, 9]) }, { options: { surprise: "segments" } });
  t.do({ command: "start", sides: [{ side: "foes", awareness: "ambushed" }] }, { d6: [3] });
  t.end();
  t.join("wolf", foe([0, 0], [claws()]));
  expect([t.fight.segment, t.fight.members.wolf.segments]).toEqual([2, 2]);
  expect(t.walk("bran", [[2, 0]])).toEqual([]);
});

test("one that the GM moves to or from a surprised side takes on that side's state", () => {
  const t = ambush({}, { d10: [1] }, { mule: ally([5, 5]), spy: foe([7, 7]) });
  t.do({ command: "editSide", side: "foes", members: ["mule"] });
  t.do({ command: "editSide", side: "party", members: ["spy"] });
  expect([t.conditions("mule"), t.conditions("spy")]).toEqual([["surprised"], []]);
  expect(t.acting).toEqual(["bran", "spy"]);
});

const mage = () => new Skirmish({ mage: ally([0, 0], [zap(3)]), orc: foe([1, 0], [claws()]) });

test("a spell declared before the fight begins is cast on its count in round 1", () => {
  const t = mage();
  expect(notes(t.do({ command: "declare", who: "mage", item: "zap" }, {}, PLAYER))).toEqual(["declaresEarly"]);
  t.do({ command: "start" });
  t.roll({ party: 4, foes: 10 });
  expect([t.count("mage"), t.actorData("mage").items.zap.memorized]).toEqual([7, 1]);
  t.cast("mage", "zap", ["orc"], { d4: [2] });
  expect(t.hp("orc")).toBe(8);
});

test("it outlasts a surprise round in which its caster is wounded", () => {
  const t = mage();
  t.declare("mage", "zap");
  t.do({ command: "start", sides: [{ side: "party", awareness: "normal" }] }, { d10: [1] });
  t.attack("orc", "mage", { d20: [19], d6: [2] });
  t.end();
  expect([t.fight.round, t.turn("mage").declaration]).toMatchObject([1, { spell: "zap", state: "pending" }]);
});

test("it is dropped if an ambusher has cast it in the surprise round", () => {
  const t = mage();
  t.declare("mage", "zap");
  t.do({ command: "start", sides: [{ side: "foes", awareness: "ambushed" }] }, { d10: [1, 1] });
  t.cast("mage", "zap", ["orc"], { d4: [2] });
  t.end();
  expect([t.fight.round, t.turn("mage").declaration]).toEqual([1, null]);
});

test("it can be withdrawn before the fight begins, at no cost", () => {
  const t = mage();
  t.declare("mage", "zap");
  t.declare("mage", null);
  t.do({ command: "start" });
  expect(t.turn("mage")).toMatchObject({ declaration: null, action: null, passed: true });
});

/** Points a combatant at another token, as stairs to another scene do. */
function takeStairs(t, from, to) {
  t.place(to, { at: [20, 20], actorData: t.actorData(from) });
  const view = t.view.bind(t);
  t.view = (...given) => {
    const table = view(...given);
    const entrants = table
      .combatantEntries()
      .map((each) => (each.creature === from ? { ...each, creature: to } : each));
    return { ...table, combatantEntries: () => entrants };
  };
  t.do({ command: "review" });
}

test("stairs in mid-turn leave the action and the movement spent", () => {
  const t = begin({ bran: ally([0, 0], [sword()]), orc: foe([1, 0]), rat: foe([21, 20]) }, FIRST);
  t.walk("bran", [[0, 1]]);
  t.attack("bran", "orc", MISS);
  takeStairs(t, "bran", "above");
  expect([t.acting, t.whyNoAttack("above", "rat"), t.squaresLeft("above")]).toEqual([["above"], "noAttacksLeft", 5]);
});

test("stairs keep a combatant's place in a fixed order", () => {
  const t = begin({ bran: pc([0, 0]), orc: foe([1, 0]) }, null, { options: { initiative: "individual" } });
  t.do({ command: "initiative" }, { d20: [20, 1] });
  takeStairs(t, "bran", "above");
  expect([t.fight.order, t.acting]).toEqual([["above", "orc"], ["above"]]);
});
