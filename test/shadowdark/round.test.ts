import { describe, expect, test } from "vitest";
import { PRESETS } from "../../src/rules/core/presets.ts";
import {
  ally,
  begin,
  claws,
  foe,
  MISS,
  notes,
  pc,
  PLAYER,
  Skirmish,
  stepsOf,
  sword,
  wand,
  zap,
} from "../rules/fight.ts";

const RULES = { options: PRESETS.shadowdark };

/** Each creature rolls the next face. */
function fight(creatures, d20) {
  const t = begin(creatures, null, RULES);
  if (d20) t.do({ command: "initiative" }, { d20 });
  return t;
}

const table = () => ({ ann: ally([0, 0]), bob: ally([0, 1]), cy: ally([0, 2]), orc: foe([9, 0]) });

describe("initiative", () => {
  test("each combatant adds its Dexterity modifier to a d20 of its own", () => {
    const nimble = pc([0, 0], { abilities: { dex: 16 } });
    const t = fight({ orc: foe([9, 0]), nimble, clumsy: pc([0, 1], { abilities: { dex: 6 } }) }, [12, 10, 14]);
    expect(t.cards.at(-1).report.lines.map(({ sum }) => sum.value)).toEqual([12, 13, 12]);
    expect(t.acting).toEqual(["nimble"]);
  });

  test("the best roll leads, and the rest follow by seat whatever they rolled, in every round", () => {
    const t = fight(table(), [18, 19, 1, 10]);
    expect([t.order(), t.order()]).toEqual(Array(2).fill(["bob", "cy", "orc", "ann"]));
  });

  test("players roll their own, once, and the round opens with the last die", () => {
    const t = fight(table());
    expect(t.why({ command: "initiative", who: ["orc"] }, {}, PLAYER)).toBe("notYours");
    expect(t.why({ command: "initiative", who: ["ann"], face: 20 }, {}, PLAYER)).toBe("gmOnly");
    t.do({ command: "initiative" }, { d20: [1, 2, 3] }, PLAYER);
    expect(t.why({ command: "initiative" }, {}, PLAYER)).toBe("alreadyRolled");
    expect(t.acting).toEqual([]);
    t.do({ command: "initiative", who: ["orc"], face: 4 });
    expect(t.acting).toEqual(["orc"]);
  });

  test("the GM's change of seats lasts, a latecomer sits last, and a leaver disturbs nobody", () => {
    const t = fight(table(), [20, 1, 1, 1]);
    t.do({ command: "correct", who: "orc", count: 2 });
    t.join("wolf", foe([9, 9]));
    t.end("ann");
    t.leave("ann");
    expect([t.order(), t.order()]).toEqual(Array(2).fill(["orc", "bob", "cy", "wolf"]));
  });

  test("the dead roll nothing, and hold nobody up", () => {
    const t = fight(table());
    t.damage("orc", 100);
    t.do({ command: "initiative" }, { d20: [1, 2, 3] }, PLAYER);
    expect(t.order()).toEqual(["cy", "ann", "bob"]);
  });

  test("taking the dice back has everyone roll afresh", () => {
    const t = fight(table(), [20, 1, 1, 1]);
    t.do({ command: "resetRound" });
    t.do({ command: "initiative" }, { d20: [1, 1, 20, 1] });
    expect(t.order()).toEqual(["cy", "orc", "ann", "bob"]);
  });

  test("with nobody able to act the next round waits for the GM", () => {
    const t = fight({ ann: ally([0, 0]), orc: foe([9, 0]) }, [20, 1]);
    t.afflict("orc", "asleep");
    t.afflict("ann", "asleep");
    t.end("ann");
    expect(t.fight).toMatchObject({ round: 2, group: null });
    t.endRound();
    t.do({ command: "condition", who: "orc", remove: "asleep" });
    expect([t.fight.round, t.acting]).toEqual([3, ["orc"]]);
  });

  test("a goblin keeps its turn when its side is surprised", () => {
    const goblin = pc([0, 1]);
    Object.values(goblin.actorData.items).find(({ type }) => type === "race").neverSurprised = true;
    const t = new Skirmish({ ann: ally([0, 0]), goblin, orc: foe([9, 0]) }, RULES);
    const card = t.do({ command: "start", sides: [{ side: "party", awareness: "normal" }] }, { d10: [1] });
    expect(notes(card)).toContain("neverSurprised");
    expect([t.acting, t.conditions("goblin"), t.conditions("ann")]).toEqual([["goblin", "orc"], [], ["surprised"]]);
  });
});

describe("a turn", () => {
  const duel = (gap) => fight({ ann: ally([0, 0], [sword(), zap(1), wand()]), orc: foe([gap, 0], [claws()]) }, [20, 1]);
  const ACTIONS = {
    "an attack": { command: "attack", targets: ["orc"] },
    "a spell": { command: "cast", item: "zap", targets: ["orc"] },
    "an item": { command: "use", item: "wand", targets: ["orc"] },
    "something inventive": { command: "act", action: "other" },
  };
  const why = (t, action) => t.why({ ...action, who: "ann" }, (sides) => Math.ceil(sides * 0.7));

  test.each(Object.entries(ACTIONS))("holds thirty feet of movement and %s, and nothing more", (_name, action) => {
    const t = duel(7);
    t.walk("ann", [[6, 0]]);
    expect(why(t, action)).toBeUndefined();
    expect(why(t, ACTIONS["something inventive"])).toBe("actionSpent");
    expect(t.whyNoWalk("ann", [[6, 1]])).toMatch(/^tooFar/);
  });

  test("giving up the action buys a second near move, and there is no charging", () => {
    const t = duel(13);
    expect(t.whyNoWalk("ann", [[0, 13]])).toBe("tooFar.nothing");
    expect(
      t.assess("ann", [{ x: 12, y: 0, elevation: 0, gait: "walk", difficulty: 1 }]).legs.map(({ range }) => range),
    ).toEqual([...Array(6).fill("action"), ...Array(6).fill("full")]);
    t.walk("ann", [[12, 0]]);
    expect(t.whyNoAttack("ann", "orc", { charge: "ifNeeded" })).toBe("movedTooFar");
    expect(t.whyNoAttack("ann", "orc", { charge: true })).toBe("noCharging");
  });

  test("refusals are in feet", () => {
    const t = duel(30);
    expect(t.assess("ann", stepsOf([[13, 0]])).refusal.data).toEqual({ cost: 65, left: 60, unit: "near" });
    t.walk("ann", [[7, 0]]);
    t.afflict("ann", "prone");
    expect(t.attempt({ command: "stand", who: "ann" }).data).toEqual({ cost: 30, left: 25, unit: "near" });
  });

  test("short legs move near like any others", () => {
    const t = fight({ dwarf: pc([0, 0], { race: "dwarf" }), orc: foe([30, 0]) }, [20, 1]);
    expect([t.whyNoWalk("dwarf", [[12, 0]]), t.whyNoWalk("dwarf", [[13, 0]])]).toEqual([undefined, "tooFar.nothing"]);
  });

  test.each(["climb", "swim"])("to %s is to go at half speed", (gait) => {
    const t = duel(30);
    const tries = [6, 7].map((x) => t.whyNoWalk("ann", [[x, 0]], { gait }));
    expect(tries).toEqual([undefined, "tooFar.nothing"]);
  });

  test("nobody strikes at one who walks away", () => {
    const t = duel(1);
    t.attack("ann", "orc", MISS);
    expect(t.walk("ann", [[0, 6]])).toEqual([]);
  });

  test("in a surprise round it may hold a spell, even without an ambush", () => {
    const t = new Skirmish({ ann: ally([0, 0], [zap(1)]), orc: foe([9, 0]) }, RULES);
    t.do({ command: "start", sides: [{ side: "foes", awareness: "normal" }] }, { d10: [1] });
    t.cast("ann", "zap", ["orc"], { d20: [15], d4: [3] });
    expect([t.fight.phase, t.hp("orc")]).toEqual(["surprise", 7]);
  });

  test("no spell is declared beforehand", () => {
    const t = fight({ ann: ally([0, 0], [zap(1)]), orc: foe([9, 0]) });
    expect(t.why({ command: "declare", who: "ann", item: "zap" })).toBe("noDeclaring");
  });
});
