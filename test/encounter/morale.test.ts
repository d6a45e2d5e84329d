import { describe, expect, test } from "vitest";
import { conditionEffect } from "../../src/rules/model/schema/effect.ts";
import { loyaltyOf } from "../../src/rules/resolve/checks/morale-rating.ts";
import { Draft } from "../../src/rules/state/draft.ts";
import { ally, foe, PLAYER, zap } from "../rules/fight.ts";
import { character, party } from "../rules/game.ts";
import { orcs, Rout } from "./rout.ts";

const CHIEF = { chief: foe([9, 9], [], { hitDice: "3" }) };
const LOW = () => 1;
const needed = (card, who) => card.report.lines.find((line) => line.kind === "test" && line.who === who).needed;
const parts = (card, who) => Object.fromEntries(needed(card, who).parts.map(({ label, value }) => [label, value]));

describe("a side is prompted", () => {
  test("at its first loss, at half, and for its leader, once for each", () => {
    const table = new Rout({ ...orcs(7), ...CHIEF });
    const prompts = ["orc1", "orc2", "orc3", "orc4", "orc5", "chief", "orc6"].map((who) => {
      table.kill(who);
      const due = table.due();
      if (due.length > 0) table.morale(LOW, { dismiss: true });
      return due.join();
    });
    expect(prompts).toEqual(["foes firstLoss", "", "", "foes half", "", "foes leader", ""]);
  });

  test("though its dead have been cleared from the map", () => {
    const table = new Rout({ ...orcs(3), ...CHIEF });
    table.kill("chief", "orc1");
    delete table.creatures.chief;
    delete table.creatures.orc1;
    table.do({ command: "review" });
    expect(table.due()).toEqual(["foes firstLoss half leader"]);
  });

  test("for the leader that the GM has named, and for none among equals", () => {
    const [named, rabble] = [new Rout({ ...orcs(5), ...CHIEF }), new Rout(orcs(5))];
    named.do({ command: "appointLeader", side: "foes", leader: "orc1" });
    named.kill("chief");
    rabble.kill("orc1");
    expect([named.due(), rabble.due()]).toEqual([["foes firstLoss"], ["foes firstLoss"]]);
    named.kill("orc1");
    expect(named.due()).toEqual(["foes firstLoss leader"]);
    expect(named.why({ command: "appointLeader", side: "foes", leader: "hero" })).toBe("notOnSide");
  });

  test("for those put to sleep, and not once they wake", () => {
    const table = new Rout(orcs(4));
    table.do({ command: "condition", who: "orc1", add: "asleep" });
    expect(table.due()).toEqual(["foes firstLoss"]);
    table.do({ command: "condition", who: "orc1", remove: "asleep" });
    expect(table.due()).toEqual([]);
  });

  test("not for a body that was there from the start, or is added later", () => {
    const body = (x) => foe([x, 9], [], { hitDice: "3", hp: { value: 0, max: 9 } });
    const table = new Rout({ ...orcs(4), early: body(0), late: { ...body(1), side: undefined } });
    table.creatures.late.side = "foes";
    table.do({ command: "review" });
    expect(table.due()).toEqual([]);
    delete table.creatures.early;
    table.do({ command: "review" });
    expect(table.due()).toEqual([]);
    table.kill("orc1");
    expect(table.due()).toEqual(["foes firstLoss"]);
  });

  test("for one who was asleep from the start only once it is slain", () => {
    const table = new Rout({ ...orcs(3), guard: foe([0, 9], [], { effects: { nap: conditionEffect(["asleep"]) } }) });
    expect(table.due()).toEqual([]);
    const { id } = table.kill("guard");
    expect(table.due()).toEqual(["foes firstLoss"]);
    table.do({ command: "undo", card: id });
    expect(table.due()).toEqual([]);
  });

  test("never if it is fearless, played, or has no enemy left", () => {
    const hero = (at) => ({ side: "party", at, actorData: character() });
    const table = new Rout({ ...orcs(3, { morale: 19 }), hero: hero([0, 0]), friend: hero([0, 1]) });
    table.kill("orc1", "friend");
    expect(table.due()).toEqual([]);
    expect(table.why({ command: "morale", side: "party" })).toBe("nobodyBreaks");
    const won = new Rout(orcs(3));
    won.kill("orc1", "hero");
    expect(won.due()).toEqual([]);
  });

  test("without holding up the round", () => {
    const table = new Rout(orcs(3));
    table.kill("orc1");
    table.do({ command: "endRound" });
    expect([table.fight.round, table.due()]).toEqual([2, ["foes firstLoss"]]);
  });
});

describe("the check", () => {
  test("holds at the rating and marks those over it as fleeing", () => {
    const table = new Rout(orcs(4));
    table.kill("orc1");
    // 12, −2 for a quarter lost, −2 for no enemy slain, +2 for three to one.
    const card = table.morale({ d10: [5, 5, 5, 6, 1, 1] });
    expect(needed(card, "orc2").value).toBe(10);
    expect(table.fleeing()).toEqual(["orc3"]);
    expect(table.due()).toEqual(["foes half"]);
    expect(parts(table.morale(LOW), "orc2")).toEqual({ base: 12, lostHalf: -4, noEnemySlain: -2, extraChecks: -1 });
  });

  test("counts what the fight shows, and what the GM adds", () => {
    const heroes = Object.fromEntries([1, 2, 3, 4, 5, 6].map((n) => [`hero${n}`, ally([n, 20])]));
    const table = new Rout({
      ...heroes,
      hero: ally([0, 0], [zap(1)]),
      ...CHIEF,
      imp: foe([1, 0], [], { hitDice: "1/2", alignment: "Chaotic evil", hp: 40 }),
      priest: foe([2, 0], [], { alignment: "LE" }),
    });
    table.do({ command: "appointLeader", side: "foes", leader: "priest" });
    table.do({ command: "cast", who: "hero", item: "zap", targets: ["imp"], override: true }, LOW);
    table.do({ command: "condition", who: "imp", add: "surprised" });
    table.kill("chief", "hero1");
    const card = table.morale(LOW, { factors: ["defendingHome", "cannotHarm"], modifier: 1 });
    const shared = { base: 12, lostQuarter: -2, strongestKilled: -4, outnumbered: -4, enemyMagic: -2 };
    const added = { defendingHome: 3, cannotHarm: -8, situation: 1 };
    expect(parts(card, "priest")).toEqual({ ...shared, ...added, lawful: 1 });
    expect(parts(card, "imp")).toEqual({
      ...shared,
      ...added,
      chaotic: -1,
      hitDice: -2,
      surprised: -2,
      leaderUnlike: -1,
    });
  });

  test("counts a spell whose card has been cleared from the chat log, and not one that was undone", () => {
    const table = new Rout({ ...orcs(2, { hp: 40 }), hero: ally([0, 0], [zap(1)]) });
    const cast = () => table.do({ command: "cast", who: "hero", item: "zap", targets: ["orc1"], override: true }, LOW);
    const modifier = () => parts(table.morale(LOW, { unprompted: true }), "orc2").enemyMagic;
    table.do({ command: "undo", card: cast().id });
    expect(modifier()).toBeUndefined();
    cast();
    table.cards.length = 0;
    expect(modifier()).toBe(-2);
  });

  test.each([
    ["1-1", -1],
    ["1", 0],
    ["3+3", 0],
    ["4", 1],
    ["8+8", 1],
    ["9", 2],
    ["14+2", 2],
    ["15", 3],
  ])("of a lone monster with %s Hit Dice is at %i, at half its hit points", (hitDice, bonus) => {
    const table = new Rout(orcs(1, { hitDice }));
    table.do({ command: "damage", who: "orc1", formula: "5" });
    expect(needed(table.morale(LOW), "orc1").value).toBe(12 - 4 - 2 + bonus);
  });

  test("is the GM's, is made once, and can be undone in a later round", () => {
    const table = new Rout(orcs(2));
    table.kill("orc1");
    expect(table.why({ command: "morale", side: "foes" }, LOW, PLAYER)).toBe("gmOnly");
    const card = table.morale({ d10: [10, 10] });
    expect(table.why({ command: "morale", side: "foes" })).toBe("noMoraleDue");
    table.do({ command: "endRound" });
    table.do({ command: "undo", card: card.id });
    expect([table.fleeing(), table.due()]).toEqual([[], ["foes firstLoss half"]]);
  });

  test("leaves nobody fleeing once the fight is over", () => {
    const table = new Rout(orcs(2));
    table.morale(() => 10, { unprompted: true });
    table.do({ command: "review", who: ["orc1"] });
    expect(table.fleeing()).toEqual(["orc1", "orc2"]);
    table.state.fight = null;
    table.do({ command: "review", who: ["orc1", "orc2"] });
    expect(table.fleeing()).toEqual([]);
  });
});

test("followers check with their loyalty: 12 for a hireling, 15 for a henchman, and their employer's Charisma", () => {
  const person = (x, cha = 10) => ({ side: "party", at: [x, 0], actorData: character({ abilities: { cha } }) });
  const members = [
    { actor: "hero" },
    { actor: "squire", role: "henchman", employer: "hero" },
    { actor: "porter", role: "hireling", employer: "hero" },
    { actor: "guide", role: "hireling", employer: "gone" },
  ];
  const creatures = { ...orcs(2), hero: person(0, 16), squire: person(1), porter: person(2), guide: person(3) };
  const table = new Rout(creatures, { parties: { band: party(members) } });
  const draft = new Draft(table.view());
  expect(draft.party("band").members.map((each) => loyaltyOf(draft, each)?.value)).toEqual([undefined, 19, 16, 12]);

  table.kill("guide", "orc1");
  const card = table.morale(LOW, { side: "party" });
  // A quarter lost is −2, and three to one +2.
  expect(card.report.lines.map((line) => [line.who, line.needed.value])).toEqual([
    ["squire", 19],
    ["porter", 16],
  ]);
});
