import { describe, expect, test } from "vitest";
import { ally, begin, claws, foe, hit, MISS, on, Skirmish, speed, sword } from "../../../test/rules/fight.ts";

const trio = () => ({ bran: ally([0, 0], [sword()]), orc: foe([1, 0], [claws()]), ogre: foe([5, 0], [speed(9)]) });
/** Bran acts on 6, the orc on 8 and the ogre on 17. */
const rolled = () => begin(trio(), { party: 1, foes: 8 });

describe("sides", () => {
  test("the four dispositions have their usual enemies, and a side of the GM's making is hostile to all", () => {
    const t = begin({ a: ally([0, 0]), b: foe([1, 0]), c: on("neutral", [2, 0]), d: on("secret", [3, 0]) });
    const enemies = () => Object.fromEntries(Object.entries(t.fight.sides).map(([id, side]) => [id, side.enemies]));
    expect(enemies()).toEqual({ party: ["foes", "secret"], foes: ["party"], neutral: [], secret: ["party"] });
    t.do({ command: "editSide", side: "wolves" });
    expect([enemies().wolves, enemies().neutral]).toEqual([["party", "foes", "neutral", "secret"], ["wolves"]]);
  });

  test("hostility goes both ways, and decides who blocks and who strikes", () => {
    const t = rolled();
    const ahead = () => [
      t.whyNoWalk("bran", [[2, 0]]),
      t.assess("bran", [{ x: -1, y: 0, elevation: 0, gait: "walk", difficulty: 1 }]).legs[0].stride.provokes,
    ];
    expect(ahead()).toEqual(["blocked", ["orc"]]);
    t.do({ command: "editSide", side: "foes", enemies: [] });
    expect([t.fight.sides.party.enemies, ...ahead()]).toEqual([[], undefined, []]);
  });

  test("a side can be removed once it is empty, and is then nobody's enemy", () => {
    const t = new Skirmish(trio());
    const remove = { command: "editSide", side: "pack", remove: true };
    t.do({ command: "editSide", side: "pack", members: ["orc"] });
    expect(t.why(remove)).toBe("sideNotEmpty");
    t.do({ command: "editSide", side: "foes", members: ["orc"] });
    t.do(remove);
    expect([Object.keys(t.fight.sides), t.fight.sides.party.enemies]).toEqual([["party", "foes"], ["foes"]]);
  });

  test("a side without members rolls no die", () => {
    const t = begin(trio());
    t.do({ command: "editSide", side: "wolves" });
    t.do({ command: "initiative" }, { d10: [1, 8] });
    expect(t.fight.phase).toBe("turns");
  });

  test.each(["party", "rebels"])("one who goes over to %s in mid-round keeps its count", (side) => {
    const t = rolled();
    t.end("bran");
    t.do({ command: "editSide", side, members: ["ogre"] });
    expect([t.fight.count, t.count("ogre"), t.fight.members.ogre.side]).toEqual([8, 17, side]);
  });

  test("a fight needs a combatant, and takes no dice before it starts", () => {
    const t = new Skirmish({ bran: ally([0, 0]) });
    expect(t.why({ command: "initiative" })).toBe("notStarted");
    t.leave("bran");
    expect(t.why({ command: "start" })).toBe("noCombatants");
  });
});

describe("coming and going", () => {
  test("a new side rolls as it joins, and ties into the open count", () => {
    const t = rolled();
    t.join("wolf", on("wolves", [9, 0]), { d10: [6] });
    expect(t.acting).toEqual(["bran", "wolf"]);
  });

  test("removing the one who is acting moves the round on, and removing the last ends it", () => {
    const t = rolled();
    t.leave("bran");
    expect(t.acting).toEqual(["orc"]);
    t.end();
    t.leave("ogre");
    expect([t.fight.round, Object.keys(t.fight.members)]).toEqual([2, ["orc"]]);
  });

  test("a side that leaves before rolling is not waited for", () => {
    const t = begin(trio(), { foes: 8 });
    t.leave("bran");
    expect(t.acting).toEqual(["orc"]);
  });

  test("a latecomer's passed count is forgotten when the dice are undone", () => {
    const t = rolled();
    t.join("cole", ally([0, 1]));
    t.do({ command: "stepBack" });
    t.roll({ party: 1, foes: 8 });
    expect(t.acting).toEqual(["cole"]);
  });

  test("stepping back passes over the turn of one who has left", () => {
    const t = rolled();
    t.end("bran");
    t.end("orc");
    t.leave("orc");
    t.do({ command: "stepBack" });
    expect(t.acting).toEqual(["bran"]);
    t.do({ command: "stepBack" });
    expect(t.fight).toMatchObject({ phase: "declare", round: 1, group: null });
  });
});

describe("the GM's corrections", () => {
  test("a retyped die reorders those who have yet to act, and nobody acts again", () => {
    const t = rolled();
    t.end("bran");
    t.roll({ party: 10, foes: 1 });
    expect([t.fight.count, t.acting]).toEqual([1, ["orc"]]);
    t.end();
    t.end("ogre");
    expect(t.fight.round).toBe(2);
  });

  test("a count can be set outright, for this round", () => {
    const t = rolled();
    t.do({ command: "correct", who: "ogre", count: 6 });
    expect(t.acting).toEqual(["bran", "ogre"]);
    t.endRound();
    t.roll({ party: 1, foes: 8 });
    expect(t.count("ogre")).toBe(17);
  });

  test("whatever has been spent can be given back, the turn included", () => {
    const t = rolled();
    t.act("bran", "parry");
    t.act("bran", "interact");
    t.end("bran");
    t.do({ command: "correct", who: "bran", acted: false, interacted: false, done: false, moved: 2, reacted: true });
    t.attack("bran", "orc", MISS);
    expect(t.fight.members.bran).toMatchObject({ stance: null, turn: { moved: 2, reacted: true, interacted: false } });
  });

  test("an override acts out of turn and costs nothing", () => {
    const t = rolled();
    t.attack("orc", "bran", hit("d6", 2), { override: true });
    t.end("bran");
    expect([t.hp("bran"), t.whyNoAttack("orc", "bran")]).toEqual([8, undefined]);
  });

  test("a reset takes back the dice, and keeps what was spent with what it bought", () => {
    const t = rolled();
    t.act("bran", "parry");
    t.end("bran");
    t.do({ command: "resetRound" });
    expect([t.fight.phase, t.fight.round, t.count("bran")]).toEqual(["declare", 1, null]);
    expect(t.why({ command: "resetRound" })).toBe("notRolled");
    t.roll({ party: 1, foes: 8 });
    expect([t.whyNoAttack("bran", "orc"), t.fight.members.bran.stance]).toEqual(["actionSpent", "parrying"]);
  });

  test("stepping back a round returns to the last turn of the one before, with its dice and its clock", () => {
    const t = rolled();
    t.skipTo("ogre");
    const before = t.snapshot();
    t.end("ogre");
    t.roll({ party: 2, foes: 9 });
    t.attack("bran", "orc", hit("d8", 4));
    t.do({ command: "stepBack", round: true });
    expect(t.state).toEqual(before);
  });
});
