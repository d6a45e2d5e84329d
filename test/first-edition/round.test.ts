import { describe, expect, test } from "vitest";
import { ally, begin, CARRIED, charm, claws, foe, pc, PLAYER, sword, twoHander, wand, zap } from "../rules/fight.ts";
import { archery, fight, volley } from "./skirmish.ts";

const intend = (t, who, intent, sender) => t.do({ command: "intend", who, intent }, {}, sender);

describe("the walk-through's checkpoints", () => {
  test("initiative in rounds 1 to 8 goes B, B, tie, A, A, A, B, B", () => {
    const t = fight({ A: ally([0, 0], [twoHander()]), B: foe([1, 0], [claws()]) });
    const winners = "4:5 1:3 5:5 4:2 3:1 5:4 2:6 4:5".split(" ").map((dice) => {
      const [party, foes] = dice.split(":").map(Number);
      t.roll({ party, foes });
      return t.order()[0];
    });
    expect(winners).toEqual(["B", "B", "A+B", "A", "A", "A", "B", "B"]);
  });

  test("after round 5 haste has 4 rounds left, images 8, shield 16, silence 5 and the cloud 1", () => {
    const cast = { Haste: [1, 9], Images: [2, 12], Shield: [2, 20], Silence: [3, 8], Cloud: [3, 4] };
    const casters = Object.entries(cast).map(([name, [, rounds]], y) => [name, ally([0, y], [charm(name, rounds)])]);
    const t = fight({ ...Object.fromEntries(casters), orc: foe([9, 9]) });
    for (let round = 1; round <= 5; round++) {
      const now = Object.keys(cast).filter((name) => cast[name][0] === round);
      for (const name of now) t.declare(name, name.toLowerCase());
      t.roll({ party: 4, foes: 2 });
      for (const name of now) t.cast(name, name.toLowerCase(), [name]);
      t.endRound();
    }
    const left = (name) => (Object.values(t.actorData(name).effects)[0].system.endsAt - t.state.clock.time) / 60;
    expect(Object.keys(cast).map(left)).toEqual([4, 8, 16, 5, 1]);
  });
});

describe("declaring", () => {
  const band = () => ({
    man: ally([0, 0], [sword(), wand()]),
    mage: ally([0, 1], [zap(1)]),
    orc: foe([1, 0], [claws()]),
    ogre: foe([1, 1], [claws()]),
  });

  test("a player rolls only when all on the side have spoken, and speaks only for their own", () => {
    const t = fight(band());
    t.declare("mage", "zap");
    expect(t.why({ command: "initiative" }, {}, PLAYER)).toBe("alliesUndecided");
    expect(t.why({ command: "intend", who: ["man", "orc"], intent: "flee" }, {}, PLAYER)).toBe("notYours");
    intend(t, "man", "melee", PLAYER);
    t.do({ command: "initiative" }, { d6: [3] }, PLAYER);
    expect(t.why({ command: "intend", who: "man", intent: "flee" }, {}, PLAYER)).toBe("declarationsClosed");
  });

  test("the GM declares for a whole side at once, on a card that shows nothing", () => {
    const t = fight(band());
    expect(intend(t, ["orc", "ogre"], "flee").report.lines).toEqual([]);
    t.roll({ party: 3, foes: 3 });
    expect(t.order()).toEqual(["ogre+orc", "mage+man"]);
  });

  test("an intent takes the place of a spell, and binds blows and items", () => {
    const t = fight(band());
    t.declare("mage", "zap");
    intend(t, ["man", "mage"], "flee");
    t.roll({ party: 6, foes: 1 });
    expect(t.why({ command: "cast", who: "mage", item: "zap", targets: ["orc"] })).toBe("notDeclared");
    expect(t.whyNoAttack("man", "orc")).toBe("notIntended.flee");
    expect(t.why({ command: "use", who: "man", item: "wand", targets: ["orc"] })).toBe("notIntended.flee");
  });

  test("under the house rules there is nothing to declare but spells", () => {
    expect(begin(band()).why({ command: "intend", who: "man", intent: "melee" })).toBe("noIntents");
  });
});

describe("the phases", () => {
  test("the winners flee, then shoot and cast, then strike, and only then do the losers", () => {
    const t = fight({
      man: ally([0, 0], [sword()]),
      mage: ally([0, 1], [zap(9)]),
      archer: ally([0, 2], archery()),
      coward: ally([0, 3]),
      orc: foe([9, 0], [claws()]),
      shaman: foe([9, 1], [zap(1)]),
    });
    for (const who of ["mage", "shaman"]) t.declare(who, "zap");
    intend(t, "coward", "flee");
    t.roll({ party: 4, foes: 3 });
    expect(t.order()).toEqual(["coward", "archer+mage", "man", "shaman", "orc"]);
  });

  test("on a tie spells go by casting time, and equal times together, until the GM corrects a die", () => {
    const t = fight({ zerem: foe([9, 0], [zap(2)]), roose: ally([0, 0], [zap(2)]), rhelos: ally([0, 1], [zap(5)]) });
    for (const who of ["zerem", "roose", "rhelos"]) t.declare(who, "zap");
    t.roll({ party: 5, foes: 5 });
    expect(t.acting).toEqual(["zerem", "roose"]);
    t.roll({ foes: 4 });
    expect(t.order()).toEqual(["rhelos+roose", "zerem"]);
  });

  test("Dexterity 16 brings an archer's 4 level with the enemy's 5, and does nothing for a swordsman", () => {
    const nimble = (y, items) => pc([0, y], { abilities: { dex: 16 }, items });
    const t = fight({
      regga: nimble(0, archery()),
      man: nimble(1, [sword()]),
      bowman: foe([9, 0], archery()),
      orc: foe([9, 1]),
    });
    t.roll({ party: 4, foes: 5 });
    expect(t.order()).toEqual(["bowman+regga", "orc", "man"]);
  });

  test("the hasted strike first and last though their side lost, and the slowed after everyone", () => {
    const t = fight({ man: ally([0, 0], [sword()]), slug: ally([0, 1]), zallo: foe([1, 0], [sword()]) });
    t.afflict("zallo", "hasted");
    t.afflict("slug", "slowed");
    t.roll({ party: 4, foes: 2 });
    expect(volley(t, "zallo", "man")).toBe(1);
    t.end("zallo");
    t.end("man");
    expect(volley(t, "zallo", "man")).toBe(1);
    expect(t.order()).toEqual(["zallo", "slug"]);
  });

  test("two attacks a round come first and last, while claws and a bite are one routine", () => {
    const t = fight({
      lord: pc([0, 0], { classes: [{ name: "fighter", level: 13 }], items: [sword()] }),
      troll: foe([1, 0], [claws({ routine: 2 })]),
    });
    t.roll({ party: 1, foes: 6 });
    expect(t.order()).toEqual(["lord", "troll", "lord"]);
  });

  test("a slower weapon postpones nobody, and a die shows at most 6", () => {
    const t = fight({ man: ally([0, 0], [sword(), twoHander(CARRIED)]), orc: foe([1, 0]) });
    expect(t.why({ command: "initiative", faces: { party: 7 } })).toBe("badDie");
    t.roll({ party: 4, foes: 3 });
    t.draw("man", "two-hander");
    expect(t.acting).toEqual(["man"]);
  });
});

describe("disrupting a spell", () => {
  /** Round 4: Roose's side wins by 4 to 2, and the imp is so many squares from him. */
  function roundFour(apart, intent, castingTime = 2) {
    const t = fight({
      roose: ally([0, 0], [zap(castingTime)]),
      razzo: ally([0, 1], [sword()]),
      imp: foe([apart, 0], [claws({ routine: 2 })]),
    });
    t.declare("roose", "zap");
    intend(t, "imp", intent);
    t.roll({ party: 4, foes: 2 });
    return t;
  }
  const release = { command: "cast", who: "roose", item: "zap", targets: ["imp"] };

  test("the imp strikes before the spell though its side lost, and a miss leaves the spell to go off", () => {
    const t = roundFour(1, "disrupt");
    expect(volley(t, "imp", "roose")).toBe(2);
    t.end("imp");
    t.do(release, { d4: [3] });
    expect([t.hp("imp"), t.order()]).toEqual([7, ["roose", "razzo"]]);
  });

  test("as in the walk-through, the casting time has no say", () => {
    expect([1, 9].map((time) => roundFour(1, "disrupt", time).acting)).toEqual([["imp"], ["imp"]]);
  });

  test("a hit spoils the winner's spell", () => {
    const t = roundFour(1, "disrupt");
    t.attack("imp", "roose", { d20: [19], d6: [1] });
    t.end("imp");
    expect([t.why(release), t.actorData("roose").items.zap.memorized]).toEqual(["spellLost", 0]);
  });

  test("the early blow is for a caster alone", () => {
    expect(roundFour(1, "disrupt").whyNoAttack("imp", "razzo")).toBe("notACaster");
  });

  test.each([
    [3, "disrupt", ["imp", "roose", "razzo"]],
    [4, "disrupt", ["roose", "razzo", "imp"]],
    [1, "melee", ["roose", "razzo", "imp"]],
  ])("from %i squares, having declared %s, the order is %j", (apart, intent, expected) => {
    expect(roundFour(apart, intent).order()).toEqual(expected);
  });

  test("with no spell to spoil it is plain melee, and other initiatives do not offer it", () => {
    const pair = () => ({ man: ally([0, 0], [sword()]), imp: foe([1, 0], [claws()]) });
    const t = fight(pair());
    intend(t, "imp", "disrupt");
    t.roll({ party: 4, foes: 2 });
    t.end("man");
    expect(t.whyNoAttack("imp", "man")).toBeUndefined();
    const counted = begin(pair(), null, { options: { declarations: "everyone" } });
    expect(counted.why({ command: "intend", who: "imp", intent: "disrupt" })).toBe("noIntents");
  });

  test("a caster may move before the spell, as Zerem does to bring it into range", () => {
    const t = roundFour(9, "melee");
    t.walk("roose", [[2, 0]]);
    expect(t.why(release, { d4: [1] })).toBeUndefined();
  });

  test("a spell takes the place of an intent, which does not come back when the spell is dropped", () => {
    const t = fight({ roose: ally([0, 0], [zap(2), sword()]), imp: foe([1, 0]) });
    intend(t, "roose", "flee");
    t.declare("roose", "zap");
    t.declare("roose", null);
    t.roll({ party: 4, foes: 2 });
    expect(t.whyNoAttack("roose", "imp")).toBeUndefined();
  });
});
