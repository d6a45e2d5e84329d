import { describe, expect, test } from "vitest";
import { ally, begin, claws, FIRST, foe, MISS, notes, PLAYER, stepsOf, sword } from "../../../../test/rules/fight.ts";
import { armor, character } from "../../../../test/rules/game.ts";

const STAND = { command: "stand", who: "bran" };

/** Bran's turn, with an open road to the east and a harmless dummy to the west. */
function field(walk = 12, others = {}, settings = {}) {
  const bran = ally([0, 0], [sword()], { movement: typeof walk === "number" ? { walk } : walk });
  return begin({ bran, dummy: foe([-1, 0]), ...others }, FIRST, settings);
}
const cost = (t, squares, how) => t.assess("bran", stepsOf(squares, how)).cost;

/** How far east it can go and keep its action, and how far at all. */
function limits(t, how) {
  const { legs } = t.assess("bran", stepsOf([[t.at("bran")[0] + 40, 0]], how));
  return [legs.filter(({ range }) => range === "action").length, legs.filter(({ range }) => range !== "tooFar").length];
}

describe("allowances", () => {
  test.each([
    [12, 6],
    [10, 5],
    [8, 4],
    [5, 2],
    [1, 1],
    [0, 0],
  ])("MR %i allows %i squares with an action", (rate, half) => {
    expect(limits(field(rate))).toEqual([half, rate]);
  });

  test("M12 the seventh square commits MR 12 to a Full Move", () => {
    const [six, seven] = [field(12, { orc: foe([7, 1]) }), field(12, { orc: foe([7, 1]) })];
    six.walk("bran", [[6, 0]]);
    seven.walk("bran", [[7, 0]]);
    expect([six, seven].map((t) => t.whyNoAttack("bran", "orc"))).toEqual([undefined, "movedTooFar"]);
    expect(limits(seven)).toEqual([0, 5]);
  });

  test("a refusal says how far it was, and what was left after what", () => {
    const t = field();
    t.attack("bran", "dummy", MISS);
    expect(t.assess("bran", stepsOf([[7, 0]])).refusal).toEqual({
      reason: "tooFar.attack",
      data: { cost: 7, left: 6, unit: "squares" },
    });
  });

  test.each([
    [9, 4, 5],
    [5, 2, 3],
    [1, 1, 0],
  ])("M13 at MR %i standing costs %i, leaving an attack or %i squares", (rate, spent, left) => {
    const t = field(rate);
    t.afflict("bran", "prone");
    t.do(STAND);
    expect([t.turn("bran").moved, ...limits(t), t.whyNoAttack("bran", "dummy")]).toEqual([spent, 0, left, undefined]);
  });

  test("one who has attacked and crawled cannot also stand", () => {
    const t = field();
    t.afflict("bran", "prone");
    t.attack("bran", "dummy", () => 1);
    t.walk("bran", [[1, 0]]);
    expect(t.attempt(STAND)).toEqual({ reason: "cannotStand", data: { cost: 6, left: 4, unit: "squares" } });
  });

  test("M14 crawling costs 2, and 3 in rubble; an ally in rubble costs 2", () => {
    const t = field(10);
    t.afflict("bran", "prone");
    expect([limits(t)[0], limits(t, { difficulty: 2 })[0], cost(t, [[1, 0]], { difficulty: 2 })]).toEqual([2, 1, 3]);
    expect(cost(field(10, { cole: ally([1, 0]) }), [[1, 0]], { difficulty: 2 })).toBe(2);
  });

  test("M14 one square is allowed at any cost, if it is the only one", () => {
    const t = field(1, { orc: foe([2, 1]) });
    t.walk("bran", [[1, 0]], { difficulty: 2 });
    expect([t.whyNoWalk("bran", [[2, 0]]), t.whyNoAttack("bran", "orc")]).toEqual(["tooFar.nothing", undefined]);
  });

  test("a shove does not make the next square the turn's only one", () => {
    const t = field(12, { orc: foe([10, 1]) });
    t.walk("bran", [[8, 0]]);
    t.walk("bran", [[9, 0]], { gait: "free" });
    t.walk("bran", [[10, 0]]);
    expect(t.whyNoAttack("bran", "orc")).toBe("movedTooFar");
  });

  test("M15 a diagonal costs 1, an ally costs 2 and is no place to stop, and an enemy blocks", () => {
    expect(cost(field(), [[4, 4]])).toBe(4);
    const crowded = field(12, { cole: ally([2, 2], [sword()]) });
    expect([cost(crowded, [[4, 4]]), crowded.whyNoWalk("bran", [[2, 2]])]).toEqual([5, "occupied"]);
    expect(field(12, { orc: foe([2, 2]) }).whyNoWalk("bran", [[4, 4]])).toBe("blocked");
  });

  test("a helpless enemy is only in the way, and the dead and the hidden are not even that", () => {
    const t = field(12, { orc: foe([1, 0]), corpse: foe([2, 0]), lurker: foe([3, 0], [claws()], { hidden: true }) });
    t.afflict("orc", "asleep");
    t.damage("corpse", 10);
    expect([t.walk("bran", [[5, 0]]), t.turn("bran").moved]).toEqual([[], 6]);
  });

  test("one who has been put inside an enemy's space can walk out, and not back in", () => {
    const t = field(12, { giant: foe([-1, -1], [], { squares: 3 }) });
    expect([
      t.whyNoWalk("bran", [[2, 0]]),
      t.whyNoWalk("bran", [
        [2, 0],
        [1, 0],
        [2, 0],
      ]),
    ]).toEqual([undefined, "blocked"]);
  });

  test("M17 dropping a pack in mid-turn raises the allowance and keeps what was spent", () => {
    const pack = armor("Pack", 0, { carry: "carried", weight: 60 });
    const t = begin({ bran: { side: "party", actorData: character({ items: [pack] }) } }, { party: 1 });
    t.walk("bran", [[3, 0]]);
    expect(limits(t)).toEqual([0, 3]);
    t.actorData("bran").items.pack.carry = "stored";
    expect(limits(t)).toEqual([3, 9]);
  });

  test.each(["fly", "swim", "climb", "burrow"])("a rate to %s is used on the same scale", (gait) => {
    expect(limits(field({ walk: 3, [gait]: 18 }), { gait })).toEqual([9, 18]);
  });

  test("without such a rate, swimming and climbing cost double, and flying and burrowing are refused", () => {
    const t = field();
    expect(["swim", "climb"].map((gait) => cost(t, [[2, 0]], { gait }))).toEqual([4, 4]);
    expect(["fly", "burrow"].map((gait) => t.whyNoWalk("bran", [[1, 0]], { gait }))).toEqual([
      "noMode.fly",
      "noMode.burrow",
    ]);
  });

  test("without a grid the actual path is measured", () => {
    const t = field(12, {}, { grid: "gridless" });
    t.walk("bran", [[3, 4]]);
    t.walk("bran", [[3.5, 4]], { difficulty: 2 });
    expect(t.turn("bran").moved).toBe(6);
  });

  test("on hexes the allowance holds, and nothing provokes", () => {
    const t = field(2, { orc: foe([0, 1], [claws()]) }, { grid: "hex" });
    expect(
      t.whyNoWalk("bran", [
        [1, 0],
        [2, 0],
        [3, 0],
      ]),
    ).toBe("tooFar.nothing");
    expect(
      t.walk("bran", [
        [1, 0],
        [2, 0],
      ]),
    ).toEqual([]);
  });
});

describe("who may move", () => {
  test("nobody walks out of turn or while held, but anyone can be moved", () => {
    const t = field();
    t.afflict("bran", "grappled");
    expect([t.whyNoWalk("dummy", [[-2, 0]]), t.whyNoWalk("bran", [[1, 0]])]).toEqual(["notYourTurn", "cannotMove"]);
    expect(t.whyNoWalk("dummy", [[-30, 0]], { gait: "free" })).toBe(undefined);
  });

  test("the frightened keep away from what they fear, unless it is hidden or dead", () => {
    const t = field(12, { ghost: foe([5, 0]) });
    t.afflict("bran", "frightened", "ghost");
    expect([t.whyNoWalk("bran", [[1, 0]]), t.whyNoWalk("bran", [[0, 1]])]).toEqual(["tooAfraid", undefined]);
    t.creatures.ghost.hidden = true;
    expect(t.whyNoWalk("bran", [[1, 0]])).toBe(undefined);
    t.creatures.ghost.hidden = false;
    t.damage("ghost", 10);
    expect(t.whyNoWalk("bran", [[1, 0]])).toBe(undefined);
  });

  test("a player's free move is put on a card, and a GM's is not", () => {
    const t = field();
    const blink = (x, sender) => notes(t.go("bran", stepsOf([[x, 0]], { gait: "free" }), sender));
    expect([blink(5, PLAYER), blink(9)]).toEqual([["movedFreely"], []]);
  });
});

describe("Foundry's own undo of a move", () => {
  function takeBack(t, x) {
    t.state.place.bran.x = x;
    return t.do({ command: "unmoved", who: "bran" }, {}, PLAYER);
  }

  test("refunds the moves that it unmade", () => {
    const t = field();
    for (const x of [2, 5, 9]) t.walk("bran", [[x, 0]]);
    expect(notes(takeBack(t, 2))).toEqual([]);
    expect([t.turn("bran").moved, ...limits(t)]).toEqual([2, 4, 10]);
  });

  test("tells the table when the creature acted before stepping back", () => {
    const t = field(12, { orc: foe([4, 0]) });
    t.walk("bran", [[3, 0]]);
    t.attack("bran", "orc", MISS);
    expect(notes(takeBack(t, 0))).toEqual(["movedFreely"]);
  });
});
