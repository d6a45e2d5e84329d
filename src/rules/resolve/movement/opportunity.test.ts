import { describe, expect, test } from "vitest";
import {
  ally,
  begin,
  CARRIED,
  claws,
  FIRST,
  foe,
  hit,
  MISS,
  PLAYER,
  speed,
  sword,
  zap,
} from "../../../../test/rules/fight.ts";
import { claw, weapon } from "../../../../test/rules/game.ts";

const orcWith = (items, more) => foe([0, 0], items, more);

/** Bran's turn, with an orc at (0, 0). */
const facing = (at, orc = orcWith([sword()]), settings = {}) => begin({ bran: ally(at), orc }, FIRST, settings);

describe("the trigger", () => {
  test("M1 a large mover provokes only when no part of it stays in reach", () => {
    const t = begin({ bran: ally([1, -1], [], { squares: 2 }), orc: orcWith([sword()]) }, FIRST);
    expect(t.walk("bran", [[1, -2]])).toEqual([]);
    expect(t.walk("bran", [[1, -3]])).toEqual([["orc", 1, -2]]);
  });

  test("M2 leaving and coming back in one drag provokes on the last square in reach", () => {
    const t = facing([1, 0]);
    expect([
      t.walk("bran", [
        [2, 0],
        [2, 1],
        [1, 1],
      ]),
      t.at("bran"),
    ]).toEqual([[["orc", 1, 0]], [1, 1]]);
  });

  test("M3 running past provokes, though both ends are out of reach", () => {
    const t = facing([-2, 1]);
    expect([t.walk("bran", [[2, 1]]), t.turn("bran").moved]).toEqual([[["orc", 1, 1]], 4]);
  });

  test("M4 entering and circling do not", () => {
    expect(
      facing([3, 0]).walk("bran", [
        [1, 0],
        [1, 1],
        [0, 1],
      ]),
    ).toEqual([]);
  });

  test("M10 the longest reach makes the zone, and strikes the blow", () => {
    const t = facing([1, 0], orcWith([claw("Claw", "1d12"), claw("Tail", "1d4", { reach: 10 })]));
    expect(t.walk("bran", [[2, 0]])).toEqual([]);
    t.do({ command: "provoke", who: "bran", to: { x: 3, y: 0, elevation: 0 } });
    expect(t.why({ command: "react", who: "orc", attack: true, weapon: "claw" })).toBe("outOfReach");
    t.do({ command: "react", who: "orc", attack: true }, hit("d4", 3));
    expect(t.hp("bran")).toBe(7);
  });

  test("M11 being shoved neither provokes nor costs; fleeing in fear does both", () => {
    const shoved = facing([1, 0]);
    expect([shoved.walk("bran", [[3, 0]], { gait: "free" }), shoved.turn("bran").moved]).toEqual([[], 0]);
    const fleeing = facing([1, 0]);
    fleeing.afflict("bran", "frightened", "orc");
    expect([fleeing.walk("bran", [[3, 0]]), fleeing.turn("bran").moved]).toEqual([[["orc", 1, 0]], 2]);
  });

  test("M12 Withdraw can be chosen before the first provoking step, and never after", () => {
    const early = facing([1, 0]);
    early.walk("bran", [[1, 1]]);
    early.act("bran", "withdraw");
    expect(early.walk("bran", [[6, 1]])).toEqual([]);
    const late = facing([1, 0]);
    late.walk("bran", [[2, 0]]);
    expect(late.why({ command: "act", who: "bran", action: "withdraw" })).toBe("alreadyProvoked");
  });

  test("flying up out of reach provokes, and flying over it does not", () => {
    const flier = (at) => begin({ bran: ally(at, [], { movement: { fly: 12 } }), orc: orcWith([sword()]) }, FIRST);
    expect(flier([1, 0]).walk("bran", [[1, 0, 3]], { gait: "fly" })).toEqual([["orc", 1, 0]]);
    expect(flier([-3, 0, 2]).walk("bran", [[3, 0, 2]], { gait: "fly" })).toEqual([]);
  });

  test("M18 without a grid, the mover halts where base contact ends", () => {
    expect(facing([1, 0], undefined, { grid: "gridless" }).walk("bran", [[4, 0]])).toEqual([
      ["orc", expect.closeTo(1.2), 0],
    ]);
  });

  test.each([
    ["unarmed", []],
    ["holding only a bow", [weapon("Bow", 7, "1d6", "1d6", { reach: 0, missile: { kind: "bow" } })]],
    ["carrying a sheathed sword", [sword(CARRIED)]],
  ])("M9 no prompt for one who is %s", (_, items) => {
    expect(facing([1, 0], orcWith(items)).walk("bran", [[2, 0]])).toEqual([]);
  });

  test.each([
    ["orc", "surprised"],
    ["orc", "incapacitated"],
    ["orc", "blinded"],
    ["bran", "invisible"],
  ])("M9 no prompt when %s is %s", (who, condition) => {
    const t = facing([1, 0]);
    t.afflict(who, condition);
    expect(t.walk("bran", [[2, 0]])).toEqual([]);
  });

  test("M9 no prompt in the middle of a casting", () => {
    const t = begin({ bran: ally([1, 0]), orc: orcWith([sword(), zap(1)]) });
    t.declare("orc", "zap");
    t.roll(FIRST);
    expect(t.walk("bran", [[2, 0]])).toEqual([]);
  });

  test.each([
    ["a shut door", [0, 1], { solid: true, opaque: true }, 0],
    ["a window", [0, 1], { solid: true, opaque: false }, 0],
    ["a curtain", [0, 1], { solid: false, opaque: true }, 0],
    ["a wall that ends beside them", [1, 4], { solid: true, opaque: true }, 1],
  ])("M9 with %s between them", (_, [top, bottom], kind, prompts) => {
    const walls = [{ a: { x: 1, y: top }, b: { x: 1, y: bottom }, ...kind }];
    expect(facing([1, 0], undefined, { walls }).walk("bran", [[2, 0]])).toHaveLength(prompts);
  });

  test("a mover that has fallen on a tied count finishes its move unharried", () => {
    const t = begin({ bran: ally([1, 0], [], { hp: 3 }), orc: orcWith([claws()]) }, { party: 4, foes: 4 });
    t.attack("orc", "bran", hit("d6", 6));
    expect([t.walk("bran", [[3, 0]]), t.at("bran")]).toEqual([[], [3, 0]]);
  });
});

describe("the reaction", () => {
  test("M5 reactors go in path order, then the GM's; a mover that drops stops, and the rest keep their reactions", () => {
    const orcs = { third: foe([2, 1], [sword()]), fourth: foe([2, -1], [sword()]), first: foe([-1, 0], [sword()]) };
    const t = begin({ bran: ally([0, 0], [], { hp: 6 }), ...orcs }, FIRST);
    const prompts = t.walk("bran", [[6, 0]], { answers: { first: hit("d8", 4), third: hit("d8", 3) } });
    expect(prompts).toEqual([
      ["first", 0, 0],
      ["third", 3, 0],
    ]);
    expect([t.hp("bran"), t.at("bran"), t.turn("fourth").reacted]).toEqual([-1, [3, 0], false]);
  });

  test("M6 declining costs nothing, and a later exit asks again", () => {
    const creatures = { bran: ally([0, 0], [sword()]), goblin: foe([1, 0]), shaman: foe([0, 1], [speed(3)]) };
    const t = begin(creatures, { party: 10, foes: 5 });
    expect(
      t.walk("goblin", [
        [2, 0],
        [1, 0],
        [2, 0],
      ]),
    ).toHaveLength(2);
    t.end();
    t.walk("shaman", [[0, 2]], { answers: { bran: hit("d8", 4) } });
    expect([t.fight.count, t.hp("shaman")]).toEqual([8, 6]);
  });

  test("M7 it comes back as the round starts, not on the reactor's turn", () => {
    const t = begin(
      { bran: ally([1, 0], [speed(4)]), cole: ally([0, 1]), orc: orcWith([sword()]) },
      { party: 10, foes: 10 },
    );
    t.end("cole");
    t.walk("bran", [[2, 0]], { answers: { orc: MISS } });
    expect([
      t.fight.count,
      t.walk("bran", [
        [1, 0],
        [2, 0],
      ]),
    ]).toEqual([14, []]);
    t.endRound();
    t.roll({ party: 2, foes: 10 });
    expect([t.fight.count, t.walk("cole", [[0, 2]])]).toEqual([2, [["orc", 0, 1]]]);
  });

  test("M8 it is one attack of the routine, the owner's pick, which can be critical and costs no action", () => {
    const t = facing([1, 0], orcWith([claw("Claw", "1d3", { routine: 2 }), claw("Bite", "1d8")]));
    t.do({ command: "provoke", who: "bran", to: { x: 2, y: 0, elevation: 0 } });
    t.do({ command: "react", who: "orc", attack: true, weapon: "claw" }, { d20: [20], d3: [2, 3] });
    expect([t.hp("bran"), t.fight.halt]).toEqual([5, null]);
    t.end("bran");
    expect(t.attack("orc", "bran", () => 1, { routine: true }).report.lines).toHaveLength(3);
  });

  test("always strikes unasked, and never does not strike", () => {
    const always = facing([1, 0], orcWith([sword()], { opportunity: "always" }));
    expect([always.walk("bran", [[2, 0]], { dice: hit("d8", 4) }), always.hp("bran")]).toEqual([[], 6]);
    expect(facing([1, 0], orcWith([sword()], { opportunity: "never" })).walk("bran", [[2, 0]])).toEqual([]);
  });

  test("its damage does not wait for approval", () => {
    const t = facing([1, 0], undefined, { options: { damage: "approval" } });
    t.walk("bran", [[2, 0]], { answers: { orc: hit("d8", 4) } });
    expect(t.hp("bran")).toBe(6);
  });
});

describe("the prompt", () => {
  function halted() {
    const t = begin({ bran: ally([1, 0]), orc: orcWith([sword()]), ogre: foe([0, 1], [sword()]) }, FIRST);
    t.do({ command: "provoke", who: "bran", to: { x: 2, y: 0, elevation: 0 } }, {}, PLAYER);
    return t;
  }

  test("holds the mover, and is answered once, in order, by the reactor's owner", () => {
    const t = halted();
    const answer = (who, sender) => t.why({ command: "react", who, attack: false }, {}, sender);
    expect([t.whyNoWalk("bran", [[2, 0]]), t.why({ command: "endTurn", who: "bran" })]).toEqual(["halted", "halted"]);
    expect([answer("orc", PLAYER), answer("ogre"), answer("orc"), answer("orc")]).toEqual([
      "notYours",
      "noPrompt",
      undefined,
      "noPrompt",
    ]);
  });

  test("lapses after 30 seconds for each reactor, who keeps its reaction", () => {
    const t = halted();
    const waitingAt = (now) => {
      t.now = now;
      t.do({ command: "review" });
      return t.fight.halt?.reactors ?? [];
    };
    expect([29_999, 30_000, 59_999, 60_000].map(waitingAt)).toEqual([["orc", "ogre"], ["ogre"], ["ogre"], []]);
    expect(t.turn("orc").reacted).toBe(false);
  });

  test("lapses when the server's clock has restarted, but not for a client whose clock is a little behind", () => {
    const waitingAt = (now) => {
      const t = halted();
      t.now = now;
      t.do({ command: "review" });
      return t.fight.halt.reactors;
    };
    expect([-500, -3_600_000].map(waitingAt)).toEqual([["orc", "ogre"], ["ogre"]]);
  });

  test.each([
    ["the reactor leaves", (t) => t.leave("orc"), ["ogre"]],
    ["the reactor is stunned", (t) => t.afflict("orc", "stunned"), ["ogre"]],
    ["the mover leaves", (t) => t.leave("bran"), undefined],
    ["the mover's token is deleted", (t) => delete t.creatures.bran && t.do({ command: "review" }), undefined],
    ["the GM moves the mover", (t) => t.walk("bran", [[9, 9]], { gait: "free" }), undefined],
    ["the GM ends the round", (t) => t.endRound(), undefined],
    ["the GM resets the round", (t) => t.do({ command: "resetRound" }), undefined],
  ])("lapses when %s", (_, happen, waiting) => {
    const t = halted();
    happen(t);
    expect(t.fight.halt?.reactors).toEqual(waiting);
  });
});
