import { expect, test } from "vitest";
import {
  ally,
  begin,
  CARRIED,
  claws,
  dagger,
  foe,
  notes,
  on,
  spear,
  speed,
  sword,
  twoHander,
  zap,
} from "../../../test/rules/fight.ts";
import { character, power, weapon } from "../../../test/rules/game.ts";
import { countOf } from "../resolve/turn/order-of-play.ts";

test("the example of §6.1: on a 4, a monk acts on 4, casting time 3 on 7 and a long sword on 9", () => {
  const t = begin({ monk: ally([0, 0]), wizard: ally([1, 0], [zap(3)]), bran: ally([2, 0], [sword()]) });
  t.declare("wizard", "zap");
  t.roll({ party: 4 });
  expect(["monk", "wizard", "bran"].map(t.count)).toEqual([4, 7, 9]);
  expect(countOf(t.fight, t.fight.members.bran).parts).toEqual([{ label: "weapon", value: 5, name: "Sword" }]);
});

test("for all 100 pairs of dice, the lowest total acts first and equal totals act together", () => {
  for (let party = 1; party <= 10; party++) {
    for (let foes = 1; foes <= 10; foes++) {
      const t = begin({ bran: ally([0, 0], [sword()]), orc: foe([5, 0], [dagger()]) });
      t.do({ command: "initiative" }, { d10: [party, foes] });
      const [bran, orc] = [party + 5, foes + 2];
      const groups = bran === orc ? [["bran", "orc"]] : bran < orc ? [["bran"], ["orc"]] : [["orc"], ["bran"]];
      expect(t.fight.count).toBe(Math.min(bran, orc));
      for (const group of groups) {
        expect(t.acting).toEqual(group);
        t.end();
      }
      expect(t.fight).toMatchObject({ round: 2, phase: "declare", count: null });
    }
  }
});

test.each(
  Object.entries({ higherGround: -1, wading: 2, deepWater: 4, foreignEnvironment: 6, hindered: 3, waiting: 1 }),
)("%s adds %i for its own side only", (situation, modifier) => {
  const t = begin({ bran: ally([0, 0]), orc: foe([5, 0]) });
  t.do({ command: "editSide", side: "party", situations: [situation, situation] });
  t.roll({ party: 5, foes: 5 });
  expect([t.count("bran"), t.count("orc")]).toEqual([5 + modifier, 5]);
});

test.each(Object.entries({ hasted: -2, slowed: 2 }))("being %s adds %i for the bearer only", (state, modifier) => {
  const t = begin({ bran: ally([0, 0]), cole: ally([1, 0]) });
  t.afflict("bran", state);
  t.roll({ party: 5 });
  expect([t.count("bran"), t.count("cole")]).toEqual([5 + modifier, 5]);
});

test.each(
  Object.entries({
    breath: 1,
    rod: 1,
    staff: 2,
    wand: 3,
    ring: 3,
    miscellaneous: 3,
    innate: 3,
    potion: 4,
    scroll: 6,
  }),
)("a power of kind %s is used on the die plus %i", (kind, modifier) => {
  const item = power("Item", kind, { ...CARRIED, castingTime: { value: 6 } });
  const t = begin({ user: ally([0, 0], [item]), orc: foe([5, 0], [twoHander()]) }, { party: 4, foes: 10 });
  expect(t.fight.count).toBe(4);
  expect(notes(t.use("user", "item"))).toEqual(["postponed"]);
  expect(t.fight.count).toBe(4 + modifier);
  expect(notes(t.use("user", "item"))).toEqual(["uses"]);
});

test("Dexterity, size and natural attacks add nothing", () => {
  const nimble = { side: "party", actorData: character({ abilities: { dex: 18 } }) };
  const dragon = foe([5, 0], [claws({ speed: 9 })], { size: "gargantuan" });
  const t = begin({ nimble, dragon }, { party: 5, foes: 5 });
  expect([t.count("nimble"), t.count("dragon")]).toEqual([5, 5]);
});

test("I9 magic takes its least bonus off the speed, down to 0, and a curse adds nothing", () => {
  const t = begin(
    {
      troller: ally([0, 0], [sword({ magic: { bonus: 1, foes: [{ kind: "troll", bonus: 3 }] } })]),
      knifer: ally([1, 0], [dagger({ magic: { bonus: 3 } })]),
      cursed: ally([2, 0], [sword({ magic: { bonus: -1 } })]),
      troll: foe([0, 1], [], { kinds: ["troll"] }),
    },
    { party: 1, foes: 1 },
  );
  expect(["troller", "knifer", "cursed"].map(t.count)).toEqual([1 + 4, 1 + 0, 1 + 5]);
});

test("I10 two weapons go by the slower adjusted speed", () => {
  const t = begin({ bran: ally([0, 0], [sword({ magic: { bonus: 4 } }), dagger()]) }, { party: 1 });
  expect(t.count("bran")).toBe(1 + 2);
});

test("I11 an armed caster adds only the casting time", () => {
  const t = begin({ wizard: ally([0, 0], [weapon("Staff", 4, "1d6"), zap(1)]) });
  t.declare("wizard", "zap");
  t.roll({ party: 4 });
  expect(t.count("wizard")).toBe(5);
});

test("I13 counts are not clamped, and 0 is a count like any other", () => {
  const t = begin({ quick: ally([0, 0]), nought: ally([1, 0], [speed(1)]), slow: foe([5, 0], [speed(13)]) });
  t.afflict("quick", "hasted");
  t.afflict("nought", "hasted");
  t.afflict("slow", "slowed");
  t.roll({ party: 1, foes: 10 });
  for (const [count, who] of [
    [-1, "quick"],
    [0, "nought"],
    [25, "slow"],
  ]) {
    expect([t.fight.round, t.fight.count, t.acting]).toEqual([1, count, [who]]);
    t.end();
  }
});

test("I14 three sides roll a die each and act in one order", () => {
  const sides = {
    bran: ally([0, 0], [sword()]),
    orc: foe([5, 0], [speed(7)]),
    wolf: on("wolves", [9, 0], [claws()]),
  };
  const t = begin(sides, { party: 4, foes: 2, wolves: 6 });
  expect([t.fight.count, t.acting]).toEqual([6, ["wolf"]]);
  t.end();
  expect([t.fight.count, t.acting]).toEqual([9, ["bran", "orc"]]);
});

test("I15 a latecomer uses its side's die, and waits with its reaction if that count has passed", () => {
  const t = begin({ bran: ally([0, 0], [speed(4)]), orc: foe([9, 0]) }, { party: 4, foes: 3 });
  t.end("orc");
  t.join("axeman", foe([8, 0], [speed(7)]));
  t.join("wolf", foe([1, 0], [claws()]));
  expect([t.fight.count, t.count("axeman"), t.count("wolf")]).toEqual([8, 10, 3]);
  expect(t.walk("bran", [[-1, 0]])).toEqual([["wolf", 0, 0]]);
  t.end("bran");
  expect(t.acting).toEqual(["axeman"]);
  t.end();
  t.roll({ party: 4, foes: 3 });
  expect(t.acting).toEqual(["orc", "wolf"]);
});

test("I17 only a stance set before the roll earns the −2", () => {
  const t = begin({ set: ally([0, 0], [spear()]), idle: ally([1, 0], [spear()]) }, { party: 5 });
  t.act("set", "set");
  expect(t.count("set")).toBe(11);
  t.end();
  t.roll({ party: 5 });
  expect([t.count("set"), t.count("idle")]).toEqual([9, 11]);
});

test("I18 haste in mid-round changes the count from the next round", () => {
  const t = begin({ bran: ally([0, 0], [sword()]), orc: foe([5, 0]) }, { party: 4, foes: 5 });
  t.afflict("bran", "hasted");
  t.end("orc");
  expect(t.fight.count).toBe(9);
  t.end("bran");
  t.roll({ party: 4, foes: 5 });
  expect(t.count("bran")).toBe(7);
});
