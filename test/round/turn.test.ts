import { expect, test } from "vitest";
import { loadFor } from "../../src/rules/model/statistics/weapon-statistics.ts";
import { routineLeft } from "../../src/rules/resolve/turn/routine.ts";
import { drawBuysAttack } from "../../src/rules/round/draw.ts";
import { creaturesInFight } from "../../src/rules/state/combatants.ts";
import {
  ally,
  begin,
  CARRIED,
  charm,
  claws,
  dagger,
  FIRST,
  foe,
  hit,
  MISS,
  Skirmish,
  sword,
  zap,
} from "../rules/fight.ts";
import { ammunition, monster, weapon } from "../rules/game.ts";

const missile = { kind: "dagger", rate: "2", ranges: [{ ammunition: "", short: 10, medium: 20, long: 30 }] };
const knifeFight = () =>
  begin(
    { bran: ally([0, 0], [dagger({ missile, quantity: 3 }), sword(CARRIED)]), orc: foe([1, 0]), imp: foe([4, 0]) },
    { party: 4, foes: 10 },
  );
const left = (t) => routineLeft(t.glance(), t.actorData("bran"), t.turn("bran"));
function swordIsWorthDrawing(t) {
  const world = t.glance();
  return drawBuysAttack(world, creaturesInFight(world)[0], t.actorData("bran").items.sword);
}

test("after one throw of a dagger the second is still on offer, and then nothing", () => {
  const t = knifeFight();
  t.attack("bran", "imp", MISS);
  expect(left(t)).toBe(1);
  t.attack("bran", "imp", MISS);
  expect([left(t), swordIsWorthDrawing(t)]).toEqual([0, false]);
});

test("I7 one who throws a dagger on 6 and draws a sword has a second attack on 9, and no third", () => {
  const t = knifeFight();
  t.attack("bran", "imp", MISS);
  expect([t.fight.count, swordIsWorthDrawing(t)]).toEqual([6, true]);
  t.draw("bran", "sword");
  t.attack("bran", "orc", MISS);
  expect([t.fight.count, t.whyNoAttack("bran", "orc")]).toEqual([9, "noAttacksLeft"]);
});

test("a draw buys nothing after a stab, or as a second interaction", () => {
  const [stabbed, busy] = [knifeFight(), knifeFight()];
  stabbed.attack("bran", "orc", MISS);
  busy.act("bran", "interact");
  expect([stabbed, busy, knifeFight()].map(swordIsWorthDrawing)).toEqual([false, false, true]);
});

const MAGIC = { magic: { bonus: 3 } };
const PACKED = { container: "backpack" };
test.each([
  ["plain before magic in a backpack", { ...MAGIC, ...PACKED }, {}, "plain"],
  ["plain in a backpack before magic", MAGIC, PACKED, "plain"],
  ["plain before silver", { material: "silver" }, {}, "plain"],
  ["loose before packed", PACKED, {}, "plain"],
  ["magic that is ready before plain", { ...MAGIC, carry: "ready" }, {}, "special"],
])("arrows are shot %s", (_name, special, plain, first) => {
  const bow = weapon("Bow", 7, "", "", { missile: { kind: "bow", ranges: [{ ammunition: "arrow", short: 50 }] } });
  const arrows = (name, more) => ammunition(name, "1d6", { kind: "arrow", ...CARRIED, ...more });
  expect(
    loadFor(monster({ items: [bow, arrows("Special", special), arrows("Plain", plain)] }), bow).ammunition.id,
  ).toBe(first);
});

test("a mover dropped while passing through an ally falls on the last free square, and undo puts it back", () => {
  const t = begin({ bran: ally([0, 1], [], { hp: 3 }), cade: ally([1, 1]), orc: foe([0, 0], [claws()]) }, FIRST);
  const prompts = t.walk(
    "bran",
    [
      [1, 1],
      [2, 1],
    ],
    { answers: { orc: hit("d6", 5) } },
  );
  expect([prompts, t.at("bran")]).toEqual([[["orc", 1, 1]], [0, 1]]);
  t.undo(t.cards.at(-1));
  expect([t.hp("bran"), t.at("bran")]).toEqual([3, [1, 1]]);
});

function sustainingBeforehand(bearer) {
  const hum = charm(
    "Hum",
    0,
    { sustained: true, conditions: ["silenced"] },
    { level: 0, components: { verbal: false } },
  );
  const items = [hum, zap(1, { components: { verbal: false } })];
  const t = new Skirmish({ mage: ally([0, 0], items), orc: foe([5, 0]), mule: { at: [1, 1], actorData: monster() } });
  t.cast("mage", "hum", [bearer]);
  t.do({ command: "start" });
  return t;
}

test.each(["mage", "mule"])(
  "§6.4 a cantrip put on the %s before the fight ends when another spell is cast",
  (bearer) => {
    const t = sustainingBeforehand(bearer);
    t.declare("mage", "zap");
    t.roll(FIRST);
    t.cast("mage", "zap", ["orc"], { d4: [1] });
    expect(t.conditions(bearer)).toEqual(["silenced"]);
    t.end();
    expect(t.conditions(bearer)).toEqual([]);
  },
);

test.each(["mage", "mule"])("§6.4 one on the %s lasts while it is sustained", (bearer) => {
  const t = sustainingBeforehand(bearer);
  t.roll(FIRST);
  t.act("mage", "sustain");
  t.endRound();
  expect(t.conditions(bearer)).toEqual(["silenced"]);
});
