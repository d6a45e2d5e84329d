import { describe, expect, test } from "vitest";
import { movementRate } from "../../src/rules/creature/figures.ts";
import { HOUSE_RULES } from "../../src/rules/options.ts";
import { PRESETS } from "../../src/rules/presets.ts";
import { arrows, shortBow } from "../rules/arms.ts";
import {
  ally,
  begin,
  charm,
  claws,
  foe,
  MISS,
  PLAYER,
  Skirmish,
  stepsOf,
  sword,
  twoHander,
  wand,
  zap,
  CARRIED,
} from "../rules/fight.ts";
import { armor, character } from "../rules/table.ts";

const RULES = { options: PRESETS.firstEdition };
const fight = (creatures, faces) => begin(creatures, faces, RULES);
const hero = (at, more) => ({ side: "party", at, sheet: character(more) });
const archery = () => [shortBow(), arrows({ quantity: 20 })];
const intend = (t, who, intent, sender) => t.do({ command: "intend", who, intent }, {}, sender);
const blows = (card) => card.report.lines.filter(({ kind }) => kind === "attack");
const volley = (t, who, target) => blows(t.attack(who, target, () => 1, { routine: true })).length;

/** Ends every turn of the round, and returns who acted on each count. */
function order(t) {
  const counts = [];
  for (const { elapsed } = t.fight; t.fight.elapsed === elapsed; t.end()) counts.push(t.acting.toSorted().join("+"));
  return counts;
}

describe("the walk-through's checkpoints", () => {
  test("initiative in rounds 1 to 8 goes B, B, tie, A, A, A, B, B", () => {
    const t = fight({ A: ally([0, 0], [twoHander()]), B: foe([1, 0], [claws()]) });
    const winners = "4:5 1:3 5:5 4:2 3:1 5:4 2:6 4:5".split(" ").map((dice) => {
      const [party, foes] = dice.split(":").map(Number);
      t.roll({ party, foes });
      return order(t)[0];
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
    const left = (name) => (Object.values(t.sheet(name).effects)[0].system.endsAt - t.state.clock.time) / 60;
    expect(Object.keys(cast).map(left)).toEqual([4, 8, 16, 5, 1]);
  });
});

describe("surprise in segments", () => {
  function surprise(creatures, awareness, d6, more) {
    const t = new Skirmish(creatures, RULES);
    const sides = Object.entries(awareness).map(([side, each]) => ({ side, awareness: each, ...more }));
    t.do({ command: "start", sides }, { d6 });
    return t;
  }
  function segments(t) {
    const acting = [];
    for (; t.fight.phase === "surprise"; t.end()) acting.push(t.acting.join());
    return acting;
  }
  const pair = () => ({ man: ally([0, 0], [sword()]), orc: foe([1, 0], [claws()]) });

  test.each([
    ["normal", "advantage", [1, 3], ["orc"]],
    ["disadvantage", "normal", [3, 6], ["orc", "orc", "orc"]],
    ["normal", "normal", [3, 2], ["man", "man"]],
    ["normal", "advantage", [3, 2], []],
    ["disadvantage", "normal", [3, 1], ["orc", "orc"]],
    ["normal", "normal", [2, 2], []],
  ])("%s against %s with dice %j gives segments to %j", (party, foes, dice, expected) => {
    const t = surprise(pair(), { party, foes }, dice);
    expect(segments(t)).toEqual(expected);
    expect(t.fight).toMatchObject({ phase: "declare", round: 1 });
    expect(t.state.clock.time).toBe(expected.length > 0 ? 60 : 0);
  });

  test("segments in which nobody can act go by together, and still take one round", () => {
    const t = surprise(pair(), { party: "disadvantage" }, [3]);
    t.afflict("orc", "asleep");
    t.end("orc");
    expect([t.fight.phase, t.fight.round, t.fight.elapsed, t.state.clock.time]).toEqual(["declare", 1, 3, 60]);
  });

  test("circumstances widen the chance and leave the die to count the segments", () => {
    expect(segments(surprise(pair(), { party: "normal" }, [4], { factors: ["darkness"] }))).toHaveLength(4);
  });

  test("Dexterity 16 cancels a segment and Dexterity 5 adds one, each for that character alone", () => {
    const heroes = { quick: 16, plain: 10, slow: 5 };
    const party = Object.entries(heroes).map(([id, dex], y) => [id, hero([0, y], { abilities: { dex } })]);
    const t = surprise({ ...Object.fromEntries(party), orc: foe([1, 1], [claws()]) }, { party: "normal" }, [2]);
    const open = [];
    for (; t.fight.phase === "surprise"; t.end())
      open.push(Object.keys(heroes).filter((id) => t.fight.members[id].segments > 0));
    expect(open).toEqual([["quick", "plain", "slow"], ["plain", "slow"], ["slow"]]);
  });

  test("one whom Dexterity has freed is not attacked in the segment that it saved", () => {
    const t = surprise({ ...pair(), quick: hero([0, 1], { abilities: { dex: 16 } }) }, { party: "normal" }, [2]);
    t.end();
    expect(t.whyNoAttack("orc", "quick")).toBe("tooQuick");
  });

  test("each segment gives a fresh action, with no bonus to hit and no loss of Dexterity", () => {
    const t = surprise({ ...pair(), man: hero([0, 0], { abilities: { dex: 15 } }) }, { party: "normal" }, [2]);
    for (let segment = 1; segment <= 2; segment++) {
      const [line] = blows(t.attack("orc", "man", MISS));
      expect(line.bonus.parts.map(({ label }) => label)).not.toContain("targetSurprised");
      expect(line.armorClass.value).toBe(11);
      expect(t.whyNoAttack("orc", "man")).toBe("noAttacksLeft");
      t.end();
    }
  });

  test("a bow looses six arrows in a segment, and two in a round", () => {
    const t = surprise({ man: ally([0, 0]), orc: foe([4, 0], archery()) }, { party: "normal" }, [1]);
    expect(volley(t, "orc", "man")).toBe(6);
    t.end();
    t.roll({ party: 1, foes: 6 });
    expect(volley(t, "orc", "man")).toBe(2);
  });

  test("a segment holds a tenth of a round's movement, and the surprised strike no parting blow", () => {
    const t = surprise(pair(), { party: "normal" }, [1]);
    expect(t.whyNoWalk("orc", [[5, 0]])).toBe("tooFar.nothing");
    expect(t.walk("orc", [[4, 0]])).toEqual([]);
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
    expect(order(t)).toEqual(["ogre+orc", "mage+man"]);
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
    expect(order(t)).toEqual(["coward", "archer+mage", "man", "shaman", "orc"]);
  });

  test("on a tie spells go by casting time, and equal times together, until the GM corrects a die", () => {
    const t = fight({ zerem: foe([9, 0], [zap(2)]), roose: ally([0, 0], [zap(2)]), rhelos: ally([0, 1], [zap(5)]) });
    for (const who of ["zerem", "roose", "rhelos"]) t.declare(who, "zap");
    t.roll({ party: 5, foes: 5 });
    expect(t.acting).toEqual(["zerem", "roose"]);
    t.roll({ foes: 4 });
    expect(order(t)).toEqual(["rhelos+roose", "zerem"]);
  });

  test("Dexterity 16 brings an archer's 4 level with the enemy's 5, and does nothing for a swordsman", () => {
    const nimble = (y, items) => hero([0, y], { abilities: { dex: 16 }, items });
    const t = fight({
      regga: nimble(0, archery()),
      man: nimble(1, [sword()]),
      bowman: foe([9, 0], archery()),
      orc: foe([9, 1]),
    });
    t.roll({ party: 4, foes: 5 });
    expect(order(t)).toEqual(["bowman+regga", "orc", "man"]);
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
    expect(order(t)).toEqual(["zallo", "slug"]);
  });

  test("two attacks a round come first and last, while claws and a bite are one routine", () => {
    const t = fight({
      lord: hero([0, 0], { classes: [{ name: "fighter", level: 13 }], items: [sword()] }),
      troll: foe([1, 0], [claws({ routine: 2 })]),
    });
    t.roll({ party: 1, foes: 6 });
    expect(order(t)).toEqual(["lord", "troll", "lord"]);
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
  function roundFour(apart, intent, faces = { party: 4, foes: 2 }) {
    const t = fight({
      roose: ally([0, 0], [zap(2)]),
      razzo: ally([0, 1], [sword()]),
      imp: foe([apart, 0], [claws({ routine: 2 })]),
    });
    t.declare("roose", "zap");
    intend(t, "imp", intent);
    t.roll(faces);
    return t;
  }
  const release = { command: "cast", who: "roose", item: "zap", targets: ["imp"] };

  test("the imp strikes before the spell though its side lost, and a miss leaves the spell to go off", () => {
    const t = roundFour(1, "disrupt");
    expect(volley(t, "imp", "roose")).toBe(2);
    t.end("imp");
    t.do(release, { d4: [3] });
    expect([t.hp("imp"), order(t)]).toEqual([7, ["roose", "razzo"]]);
  });

  test("a hit spoils the winner's spell", () => {
    const t = roundFour(1, "disrupt");
    t.attack("imp", "roose", { d20: [19], d6: [1] });
    t.end("imp");
    expect([t.why(release), t.sheet("roose").items.zap.memorized]).toEqual(["spellLost", 0]);
  });

  test("the early blow is for a caster alone", () => {
    expect(roundFour(1, "disrupt").whyNoAttack("imp", "razzo")).toBe("notACaster");
  });

  test.each([
    [3, "disrupt", ["imp", "roose", "razzo"]],
    [4, "disrupt", ["roose", "razzo", "imp"]],
    [1, "melee", ["roose", "razzo", "imp"]],
  ])("from %i squares, having declared %s, the order is %j", (apart, intent, expected) => {
    expect(order(roundFour(apart, intent))).toEqual(expected);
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

describe("movement in inches", () => {
  const field = (gap) => fight({ man: ally([0, 0], [sword()]), orc: foe([gap, 0], [claws()]) }, { party: 6, foes: 1 });

  test.each([
    ["leather", 0, 12],
    ["chain", 0, 9],
    ["chain", 1, 12],
    ["heavy", 0, 6],
    ["heavy", 1, 9],
  ])("%s armor +%i lets a human move %i inches", (bulk, magicBonus, inches) => {
    const sheet = character({ items: [armor("Mail", 5, { bulk, magicBonus, weight: 50 })] });
    expect(movementRate({ ...sheet, options: { ...HOUSE_RULES, distances: "inches" } }).value).toBe(inches);
  });

  test("12 inches is 120 feet", () => {
    const t = field(40);
    expect([t.whyNoWalk("man", [[0, 24]]), t.whyNoWalk("man", [[0, 25]])]).toEqual([undefined, "tooFar.nothing"]);
  });

  test("refusals are in inches", () => {
    const t = field(4);
    expect(t.assess("man", stepsOf([[0, 25]])).refusal.data).toEqual({ cost: 12.5, left: 12, unit: "inches" });
    t.walk("man", [[3, 0]]);
    const { data } = t.attempt({ command: "attack", who: "man", targets: ["orc"] });
    expect(data).toEqual({ moved: 1.5, allowed: 1, unit: "inches" });
  });

  test("a foe within an inch can be closed with and struck; any further needs a charge", () => {
    const [near, far] = [field(3), field(4)];
    near.walk("man", [[2, 0]]);
    far.walk("man", [[3, 0]]);
    expect([near.whyNoAttack("man", "orc"), far.whyNoAttack("man", "orc")]).toEqual([undefined, "movedTooFar"]);
    expect(blows(far.attack("man", "orc", MISS, { charge: true }))[0].bonus.parts).toContainEqual({
      label: "charge",
      value: 2,
    });
  });
});

describe("breaking off", () => {
  const melee = () =>
    fight({ man: ally([1, 1], [sword()]), orc: foe([2, 1]), goblin: foe([2, 2]) }, { party: 1, foes: 6 });

  test("every foe that flees is struck from the rear at +4", () => {
    const t = melee();
    for (const who of ["orc", "goblin"]) {
      expect(t.walk(who, [[6, t.at(who)[1]]], { answers: { man: MISS } })).toHaveLength(1);
      const { parts } = t.cards.flatMap(blows).at(-1).bonus;
      expect(parts.filter(({ label }) => ["rear", "targetFleeing"].includes(label)).map(({ value }) => value)).toEqual([
        2, 2,
      ]);
    }
  });

  test("one that falls back is not, and goes half as far", () => {
    const t = melee();
    t.act("orc", "withdraw");
    expect(t.whyNoWalk("orc", [[15, 1]])).toBe("tooFar.withdraw");
    expect(t.walk("orc", [[14, 1]])).toEqual([]);
  });
});
