import { describe, expect, test } from "vitest";
import { ally, begin, charm, foe, on, Skirmish } from "../../../../test/rules/fight.ts";

describe("sustained effects", () => {
  const cantrip = (name) => charm(name, 0, { sustained: true }, { level: 0 });
  const effects = (t) => Object.values(t.actorData("wizard").effects).map(({ name }) => name);

  /** Round 2, with the effect cast in round 1. */
  function sustaining(declared) {
    const t = begin({ wizard: ally([0, 0], [cantrip("Sound"), cantrip("Phantom")]), orc: foe([1, 0]) });
    t.declare("wizard", "sound");
    t.roll({ party: 1, foes: 10 });
    t.cast("wizard", "sound", ["wizard"]);
    t.endRound();
    if (declared) t.declare("wizard", declared);
    t.roll({ party: 1, foes: 10 });
    return t;
  }

  test("one lasts while each action goes on it, undeclared, with half movement and whatever the damage", () => {
    const t = sustaining();
    t.damage("wizard", 3);
    t.act("wizard", "sustain");
    expect([t.whyNoWalk("wizard", [[-6, 0]]), t.whyNoWalk("wizard", [[-7, 0]])]).toEqual([undefined, "tooFar.action"]);
    t.endRound();
    expect(effects(t)).toEqual(["Sound"]);
  });

  test("it ends when a turn passes without it", () => {
    const t = sustaining();
    expect(effects(t)).toEqual(["Sound"]);
    t.end("wizard");
    expect(effects(t)).toEqual([]);
  });

  test("it ends when its caster is incapacitated", () => {
    const t = sustaining();
    t.afflict("wizard", "stunned");
    expect(effects(t)).not.toContain("Sound");
  });

  test("one on a bystander is kept, and ends, in the same way", () => {
    const t = begin({ wizard: ally([0, 0], [cantrip("Sound")]), mule: on(undefined, [1, 0]) });
    t.do({ command: "cast", who: "wizard", item: "sound", targets: ["mule"], override: true });
    t.endRound();
    t.roll({ party: 1 });
    t.act("wizard", "sustain");
    t.endRound();
    expect(Object.keys(t.actorData("mule").effects)).toHaveLength(1);
    t.endRound();
    expect(t.actorData("mule").effects).toEqual({});
  });

  test("only one can be kept at a time", () => {
    const t = sustaining("phantom");
    t.cast("wizard", "phantom", ["wizard"]);
    t.end("wizard");
    expect(effects(t)).toEqual(["Phantom"]);
  });

  test("a second ends the first outside a fight too, wherever it lies, and leaves other magic alone", () => {
    const spells = [cantrip("Sound"), cantrip("Phantom"), charm("Ward", 5)];
    const t = new Skirmish({ wizard: on(undefined, [0, 0], spells), mule: on(undefined, [1, 0]) });
    t.cast("wizard", "sound", ["mule"]);
    t.cast("wizard", "ward", ["wizard"]);
    expect(Object.keys(t.actorData("mule").effects)).toHaveLength(1);
    t.cast("wizard", "phantom", ["wizard"]);
    expect([effects(t), t.actorData("mule").effects]).toEqual([["Ward", "Phantom"], {}]);
  });
});

test.each([
  ["a cantrip moves to its new bearer", 0, [0, 1]],
  ["a spell stays on both", 1, [1, 1]],
])("cast again on another, %s", (_, level, borne) => {
  const glow = charm("Glow", 60, {}, { level, memorized: 2 });
  const t = new Skirmish({ wizard: on(undefined, [0, 0], [glow]), mule: on(undefined, [1, 0]) });
  for (const target of ["wizard", "mule"]) t.cast("wizard", "glow", [target]);
  expect(["wizard", "mule"].map((who) => Object.keys(t.actorData(who).effects).length)).toEqual(borne);
});
