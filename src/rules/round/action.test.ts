import { describe, expect, test } from "vitest";
import {
  ally,
  begin,
  dagger,
  FIRST,
  foe,
  MISS,
  PLAYER,
  spear,
  speed,
  sword,
  wand,
  zap,
} from "../../../test/rules/fight.ts";
import { character, power, weapon } from "../../../test/rules/game.ts";
import { conditionEffect } from "../model/schema/effect.ts";

const late = (at, more) => foe(at, [speed(9)], more);
const READY = { deed: "attack", trigger: "It comes near" };

/** Bran has MR 12 and the first turn. An orc that never reacts is to his east, and a dying friend to his south. */
function ready(options, declared) {
  const crossbow = weapon("Crossbow", 1, "1d4", "1d4", { reach: 0, missile: { kind: "heavyCrossbow" } });
  const items = [spear(), crossbow, wand(), zap(1), power("Breath", "breath"), power("Gaze", "innate")];
  const cole = { side: "party", at: [0, 1], actorData: character({ hp: { value: -2, max: 9 } }) };
  const t = begin({ bran: ally([0, 0], items), cole, orc: late([1, 0], { opportunity: "never" }) }, null, { options });
  if (declared) t.declare("bran", "zap");
  t.actorData("bran").items.crossbow.missile.reloads = 1;
  t.roll(FIRST);
  return t;
}

describe("the movement that goes with each action", () => {
  const ACTIONS = [
    ["Attack", 6, { command: "attack", targets: ["orc"] }],
    ["Withdraw", 6, { command: "act", action: "withdraw" }],
    ["Use an item", 6, { command: "use", item: "wand", targets: ["orc"] }],
    ["An innate power", 6, { command: "use", item: "gaze" }],
    ["Breath", 6, { command: "use", item: "breath" }],
    ["Ready", 6, { command: "act", action: "ready", ...READY }],
    ["Set against a charge", 0, { command: "act", action: "set" }],
    ["Tend wounds", 6, { command: "act", action: "tend", target: "cole" }],
    ["Help", 6, { command: "act", action: "help", target: "cole" }],
    ["Parry", 0, { command: "act", action: "parry" }],
    ["Reload", 6, { command: "act", action: "reload" }],
    ["Other", 6, { command: "act", action: "other" }],
  ];

  test.each(ACTIONS)("%s leaves %i squares and no second action", (_, squares, request) => {
    const t = ready();
    t.do({ who: "bran", ...request }, () => 1);
    expect(t.squaresLeft("bran")).toBe(squares);
    expect(t.why({ command: "act", who: "bran", action: "other" })).toBe("actionSpent");
  });

  test.each(ACTIONS)("%s is refused after more than %i squares", (_, squares, request) => {
    const t = ready();
    t.walk(
      "bran",
      squares === 0
        ? [[1, 1]]
        : [
            [-3, 0],
            [0, 0],
            [1, 1],
          ],
    );
    expect(t.why({ who: "bran", ...request }, () => 1)).toBe("movedTooFar");
  });

  test("a Full Move is the whole rate", () => {
    expect(ready().squaresLeft("bran")).toBe(12);
  });

  test("Withdraw is a third under its option", () => {
    const t = ready({ withdraw: "third" });
    t.act("bran", "withdraw");
    expect(t.squaresLeft("bran")).toBe(4);
  });

  test.each([
    ["after", 0, 6],
    ["none", 0, 0],
    ["free", 6, 6],
  ])("a caster under the option %s has %i squares before the spell and %i after", (casterMovement, before, after) => {
    const t = ready({ casterMovement }, true);
    expect(t.squaresLeft("bran")).toBe(before);
    t.cast("bran", "zap", ["orc"], () => 1);
    expect(t.squaresLeft("bran")).toBe(after);
  });

  test.each([
    ["full", 6],
    ["half", 0],
  ])("with moving fire at the %s rate, two arrows leave %i squares", (movingFire, squares) => {
    const missile = { kind: "bow", rate: "2", ranges: [{ ammunition: "", short: 50, medium: 100, long: 150 }] };
    const bran = ally([0, 0], [weapon("Bow", 7, "1d6", "1d6", { reach: 0, missile })]);
    const t = begin({ bran, orc: foe([5, 0]) }, FIRST, { options: { movingFire } });
    t.attack("bran", "orc", { d20: [1, 1] }, { routine: true });
    expect(t.squaresLeft("bran")).toBe(squares);
  });

  test("movement splits around and between attacks", () => {
    const t = begin({ bran: ally([0, 0], [sword()], { attackRate: "2" }), a: foe([3, 1]), b: foe([6, 1]) }, FIRST);
    t.walk("bran", [[2, 0]]);
    t.attack("bran", "a", MISS);
    t.walk("bran", [[5, 0]]);
    t.attack("bran", "b", MISS);
    expect([t.squaresLeft("bran"), t.whyNoAttack("bran", "b")]).toEqual([1, "noAttacksLeft"]);
  });
});

describe("other actions", () => {
  test.each([
    ["fighter", 13],
    ["cleric", 12],
  ])("a 5th-level %s who parries has AC %i, against melee only", (name, armor) => {
    const missile = { kind: "dagger", ranges: [{ ammunition: "", short: 10, medium: 20, long: 30 }] };
    const bran = { side: "party", actorData: character({ classes: [{ name, level: 5 }] }) };
    const t = begin({ bran, orc: foe([1, 0], [dagger()]), imp: foe([4, 0], [dagger({ missile })]) }, FIRST);
    t.act("bran", "parry");
    t.end("bran");
    const against = (who) => t.attack(who, "bran", MISS).report.lines[0].armorClass.value;
    expect([against("orc"), against("imp")]).toEqual([armor, 10]);
  });

  test("tending needs a neighbor who is bleeding, and stops it without a check", () => {
    const t = ready();
    expect(t.why({ command: "act", who: "bran", action: "tend", target: "orc" })).toBe("notBleeding");
    t.walk("bran", [[0, -1]]);
    expect(t.why({ command: "act", who: "bran", action: "tend", target: "cole" })).toBe("outOfReach");
    t.walk("bran", [[0, 0]]);
    t.act("bran", "tend", { target: "cole" });
    t.endRound();
    t.endRound();
    expect(t.hp("cole")).toBe(-2);
  });

  test("help gives advantage on the next check only", () => {
    const t = begin({ bran: ally([0, 0]), cole: { side: "party", at: [1, 0], actorData: character() } }, { party: 1 });
    t.act("bran", "help", { target: "cole" });
    const check = (d20) => t.do({ command: "check", who: "cole", check: { kind: "ability", ability: "str" } }, { d20 });
    expect([check([15, 7]), check([15])].map(({ report }) => report.lines[0].success)).toEqual([true, false]);
  });

  test("help serves for breaking a hold", () => {
    const t = begin({ bran: ally([0, 0]), cole: ally([1, 0], [dagger()]) }, { party: 1 });
    t.afflict("cole", "grappled");
    t.act("bran", "help", { target: "cole" });
    t.end("bran");
    t.act("cole", "escape", {}, { d20: [2, 20] });
    expect(t.conditions("cole")).toEqual([]);
  });

  test("a crossbow left empty by the last fight starts this one loaded", () => {
    const crossbow = weapon("Crossbow", 10, "1d4", "1d4", { missile: { kind: "heavyCrossbow", reloads: 1 } });
    const t = begin({ bran: ally([0, 0], [crossbow]) }, { party: 1 });
    expect(t.why({ command: "act", who: "bran", action: "reload" })).toBe("nothingToReload");
  });

  test("one interaction is free, the second costs the action and the third is refused", () => {
    const t = ready();
    t.act("bran", "interact");
    expect(t.turn("bran").action).toBe(null);
    t.act("bran", "interact");
    expect(t.whyNoAttack("bran", "orc")).toBe("actionSpent");
    expect(t.why({ command: "act", who: "bran", action: "interact" })).toBe("interactionSpent");
  });

  test("dropping a weapon and dropping prone cost nothing", () => {
    const t = ready();
    t.draw("bran");
    t.do({ command: "condition", who: "bran", add: "prone" }, {}, PLAYER);
    expect(t.turn("bran")).toMatchObject({ interacted: false, action: null, moved: 0 });
  });

  test("standing up and breaking free end only their own part of an effect", () => {
    const bran = ally([0, 0], [], { effects: { web: conditionEffect(["prone", "grappled", "blinded"]) } });
    const t = begin({ bran }, { party: 1 });
    t.act("bran", "escape", {}, { d20: [20] });
    t.do({ command: "stand", who: "bran" });
    expect(t.conditions("bran")).toEqual(["blinded"]);
  });

  test("nothing is done before the dice, out of turn or after it", () => {
    const t = begin({ bran: ally([0, 0], [sword()]), orc: foe([1, 0]) });
    expect(t.whyNoAttack("bran", "orc")).toBe("beforeInitiative");
    t.roll(FIRST);
    expect(t.whyNoAttack("orc", "bran")).toBe("notYourTurn");
    t.end("bran");
    expect([t.whyNoAttack("bran", "orc"), t.why({ command: "endTurn", who: "bran" })]).toEqual([
      "turnOver",
      "turnOver",
    ]);
  });
});
