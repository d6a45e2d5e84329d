import { describe, expect, test } from "vitest";
import * as kit from "../../../test/rules/fight.ts";
import { character, power, weapon } from "../../../test/rules/table.ts";
import { countOf } from "./order/lookup.ts";

const { ally, begin, CARRIED, claws, dagger, foe, hit, MISS, on, potion, spear, speed, sword, twoHander, wand } = kit;

describe("counts", () => {
  test("the example of §6.1: on a 4, a monk acts on 4, casting time 3 on 7 and a long sword on 9", () => {
    const t = begin({ monk: ally([0, 0]), wizard: ally([1, 0], [kit.zap(3)]), bran: ally([2, 0], [sword()]) });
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
    expect(kit.notes(t.use("user", "item"))).toEqual(["postponed"]);
    expect(t.fight.count).toBe(4 + modifier);
    expect(kit.notes(t.use("user", "item"))).toEqual(["uses"]);
  });

  test("Dexterity, size and natural attacks add nothing", () => {
    const nimble = { side: "party", sheet: character({ abilities: { dex: 18 } }) };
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

  test("I10 two weapons go by the slower adjusted speed, and changing grip is a switch", () => {
    const grips = [weapon("One", 6, "1d8"), weapon("Two", 8, "2d4", "2d8", { twoHanded: true, ...CARRIED })];
    const paired = ally([0, 0], [sword({ magic: { bonus: 4 } }), dagger()]);
    const t = begin({ paired, bastard: ally([1, 0], grips) }, { party: 1 });
    expect([t.count("paired"), t.count("bastard")]).toEqual([1 + 2, 1 + 6]);
    t.end();
    t.draw("bastard", "two");
    expect(t.count("bastard")).toBe(1 + 8);
  });

  test("I11 an armed caster adds only the casting time", () => {
    const t = begin({ wizard: ally([0, 0], [weapon("Staff", 4, "1d6"), kit.zap(1)]) });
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
});

describe("ties", () => {
  test.each([
    ["bran", "orc"],
    ["orc", "bran"],
  ])("I2 both fall in a mutual kill, when %s clicks first", (a, b) => {
    const t = begin({ bran: ally([0, 0], [sword()], { hp: 3 }), orc: foe([1, 0], [sword()], { hp: 3 }) });
    t.roll({ party: 4, foes: 4 });
    t.attack(a, b, hit("d8", 5));
    t.end(a);
    t.attack(b, a, hit("d8", 5));
    expect([t.conditions("bran"), t.conditions("orc")]).toEqual([["dead"], ["dead"]]);
  });

  test("I2 a foe in reach when the count opened can be struck after it has left, on that count only", () => {
    const creatures = { bran: ally([0, 0], [sword()]), cole: ally([0, 1], [speed(6)]), orc: foe([1, 0], [sword()]) };
    const t = begin(creatures, { party: 4, foes: 4 });
    t.act("orc", "withdraw");
    t.walk("orc", [[5, 0]]);
    t.attack("bran", "orc", hit("d8", 5));
    t.end();
    expect([t.hp("orc"), t.whyNoAttack("cole", "orc")]).toEqual([5, "outOfReach"]);
  });

  test("one who is dropped before its count is passed over", () => {
    const t = begin({ bran: ally([0, 0], [sword()]), orc: foe([1, 0], [speed(6)], { hp: 3 }) }, { party: 4, foes: 4 });
    t.attack("bran", "orc", hit("d8", 5));
    t.end("bran");
    expect(t.fight.round).toBe(2);
  });
});

describe("postponement", () => {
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
    expect(kit.notes(t.use("bran", item, ["orc"], () => 1))).toContain("uses");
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
});
