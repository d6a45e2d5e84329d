import { describe, expect, test } from "vitest";
import { rationsOf } from "../../src/rules/model/inventory/supplies.ts";
import { CANTRIPS, CURE, FIREBALL, MISSILE, SLEEP, wanted, WEB } from "../memory/casters.ts";
import { notes, PLAYER } from "../rules/fight.ts";
import { power } from "../rules/game.ts";
import { camp, DAY, HAUNTED, hero, HOUR, lasting, lineOf, rations, seenByPlayers } from "./camp.ts";

const caster = (name, spells, more = {}) =>
  hero(10, 9, {
    classes: [{ name, level: 3 }],
    abilities: { int: 12, wis: 12 },
    items: spells,
    lastMemorized: wanted(spells),
    ...more,
  });
const memory = (t, who) =>
  Object.values(t.actorData(who).items).flatMap(({ name, memorized }) => (memorized ? name : []));

describe("natural healing", () => {
  test.each([
    ["nights", 1, 8 * HOUR, 6],
    ["nights", 3, 2 * DAY + 8 * HOUR, 8],
    ["days", 2, 2 * DAY, 7],
    ["bed", 2, 2 * DAY, 11],
    ["bed", 6, 6 * DAY, 20],
  ])("%s × %i take %i seconds, and bring 5 hit points to %i", (kind, count, time, hp) => {
    const t = camp({ ann: hero(5, 7) });
    t.rest({ kind, count });
    expect([t.time, t.hp("ann"), t.food("ann")]).toEqual([time, hp, 7 - count]);
  });

  test("the card says why it is less than was earned", () => {
    const { sum } = lineOf(camp({ ann: hero(19, 1) }).rest({ kind: "bed" }), "healsNaturally");
    expect(sum.parts).toEqual([
      { label: "bedRest", value: 3 },
      { label: "limit", value: -2 },
    ]);
  });

  test("a tended character comes back a point at a time, and the dead neither eat nor heal", () => {
    const t = camp({ ann: hero(20, 9), bo: hero(), cy: hero() });
    t.damage("bo", 22);
    t.damage("cy", 30);
    expect(t.rest().reason).toBe("someoneDying");
    t.act("ann", "tend", { target: "bo" });
    t.rest({ kind: "days", count: 2 });
    expect([t.hp("bo"), t.conditions("bo")]).toEqual([0, ["dying"]]);
    t.rest();
    expect([t.hp("bo"), t.conditions("bo"), t.hp("cy"), t.food("ann")]).toEqual([1, [], -10, 3]);
  });
});

describe("rations", () => {
  test("come from one's own pack, then the stash, then the fullest pack", () => {
    const t = camp({ ann: hero(5, 2), bo: hero(5), cy: hero(5), di: hero(5, 5) }, { items: [rations(1)] });
    const { sum, data } = lineOf(t.rest(), "eats");
    expect([t.food("ann"), t.food("di"), rationsOf(t.state.party.band)]).toEqual([1, 3, 0]);
    expect([sum.value, data.left]).toEqual([4, 4]);
  });

  test("when short go to whoever brought them and then to the worst hurt, and the hungry do not heal", () => {
    const t = camp({ ann: hero(19, 2), bo: hero(10), cy: hero(5) });
    const card = t.rest();
    expect(["ann", "bo", "cy"].map(t.hp)).toEqual([20, 10, 6]);
    expect(lineOf(card, "goesHungry").who).toBe("bo");
  });

  test("are spread evenly over a long rest", () => {
    const t = camp({ ann: hero(5, 7), bo: hero(5) });
    expect(lineOf(t.rest({ kind: "days", count: 5 }), "partlyHungry").data).toEqual({ hungry: 1, days: 5 });
    expect([t.hp("ann"), t.hp("bo"), t.food("ann")]).toEqual([9, 8, 0]);
  });

  test("are left alone where meals are provided", () => {
    const t = camp({ ann: hero(5, 1) });
    t.rest({ kind: "bed", count: 3, board: true });
    expect([t.hp("ann"), t.food("ann")]).toEqual([14, 1]);
  });
});

describe("study", () => {
  test("repeats each last list, and takes as long as the slowest", () => {
    const t = camp({ mage: caster("mage", [MISSILE, WEB, CANTRIPS[0]]), priest: caster("cleric", [CURE]) });
    t.rest();
    expect(t.time).toBe(8 * HOUR + (10 + 20 + 5) * 60);
    expect([memory(t, "mage"), memory(t, "priest")]).toEqual([["Magic Missile", "Web", "Cantrip A"], [CURE.name]]);
  });

  test("repeats spells that were typed onto the sheet and never studied", () => {
    const t = camp({ mage: caster("mage", [{ ...MISSILE, memorized: 2 }], { lastMemorized: [] }), bo: hero() });
    for (let cast = 0; cast < 2; cast++)
      t.do({ command: "cast", who: "mage", item: MISSILE.id, targets: ["bo"] }, () => 1);
    expect(memory(t, "mage")).toEqual([]);
    t.rest();
    expect(t.actorData("mage").items[MISSILE.id].memorized).toBe(2);
  });

  test("can be of another list, or left out", () => {
    const t = camp({ mage: caster("mage", [MISSILE, SLEEP]), priest: caster("cleric", [CURE]) });
    t.rest({ studies: [{ who: "mage", spells: wanted([SLEEP]) }] });
    expect([memory(t, "mage"), memory(t, "priest")]).toEqual([["Sleep"], []]);
  });

  test("of a list that no longer fits spoils nobody else's rest", () => {
    const t = camp({ mage: caster("mage", [], { lastMemorized: wanted([WEB]) }), priest: caster("cleric", [CURE]) });
    expect(lineOf(t.rest(), "listDoesNotFit").who).toBe("mage");
    expect([t.hp("mage"), memory(t, "priest")]).toEqual([11, [CURE.name]]);
  });

  test("of a list beyond the caster's slots takes no time, even when the GM overrides something else", () => {
    const t = camp({ mage: caster("mage", [FIREBALL]) });
    expect(notes(t.rest({ override: true }))).toContain("listDoesNotFit");
    expect([t.time, memory(t, "mage")]).toEqual([8 * HOUR, []]);
  });

  test("is pointed out to a caster who has never chosen a list, and not to a fighter", () => {
    const { report } = camp({ ann: hero(), mage: caster("mage", []) }).rest();
    expect(report.lines.filter(({ key }) => key === "noLastList").map(({ who }) => who)).toEqual(["mage"]);
  });

  test("waits until feebleness is over, which takes a day", () => {
    const t = camp({
      mage: caster("mage", [MISSILE], { effects: { weak: lasting("", { endsAt: DAY }, ["feeble"]) } }),
    });
    expect(notes(t.rest())).toContain("cannotStudy");
    expect(memory(t, "mage")).toEqual([]);
    t.rest({ kind: "days" });
    expect([t.conditions("mage"), memory(t, "mage")]).toEqual([[], ["Magic Missile"]]);
  });
});

describe("wandering monsters", () => {
  const QUIET = (sides) => sides;

  test("break off a night, which gives nothing until it is resumed, and that only once", () => {
    const t = camp({ ann: hero(5, 3) }, HAUNTED);
    const card = t.rest({}, { d1000: [150] });
    expect([t.time, t.hp("ann"), t.food("ann")]).toEqual([2 * HOUR, 5, 3]);
    expect(seenByPlayers(card).map(({ key }) => key)).toEqual(["passes.hours"]);
    t.resume(card, {}, QUIET);
    expect([t.time, t.hp("ann"), t.food("ann")]).toEqual([8 * HOUR, 6, 2]);
    expect(t.resume(card).reason).toBe("alreadyResumed");
  });

  test.each([
    ["days", 3 * DAY],
    ["nights", 2 * DAY + 8 * HOUR],
  ])("leave standing the %s that were finished, and the rest ends when it would have", (kind, end) => {
    const t = camp({ ann: hero(5, 3) }, { wandering: { table: "RollTable.moor", every: 6 * 25, chance: 1 } });
    const card = t.rest({ kind, count: 3 }, { d1000: [1] });
    expect([t.time, t.hp("ann"), t.food("ann")]).toEqual([25 * HOUR, 6, 2]);
    t.resume(card, {}, QUIET);
    expect([t.time, t.hp("ann"), t.food("ann")]).toEqual([end, 8, 0]);
  });

  test("in the morning leave without spells only those who had not finished", () => {
    const wandering = { table: "RollTable.crypt", every: 49, chance: 1 };
    const t = camp({ mage: caster("mage", [MISSILE, WEB]), priest: caster("cleric", [CURE]) }, { wandering });
    const card = t.rest({}, { d10: [1] });
    expect([t.hp("mage"), memory(t, "mage"), memory(t, "priest")]).toEqual([11, [], [CURE.name]]);
    t.resume(card);
    expect([t.hp("mage"), memory(t, "mage"), t.time]).toEqual([11, ["Magic Missile", "Web"], 8 * HOUR + 40 * 60]);
  });
});

test("a sustained spell outlasts a turn's walk, but not its caster's sleep", () => {
  const held = (source) => ({ effects: { hold: lasting("Hold", { sustained: true, source }) } });
  const t = camp(
    { ann: hero(20, 1, held("witch")), bo: hero(20, 1, held("ann")) },
    { others: { witch: { actorData: hero() } } },
  );
  const bearers = () => ["ann", "bo"].filter((who) => t.actorData(who).effects.hold);
  t.pass();
  expect(bearers()).toEqual(["ann", "bo"]);
  t.rest();
  expect(bearers()).toEqual(["ann"]);
});

test("a daily power comes back with the morning, and a wand does not", () => {
  const items = [power("Vanish", "innate", { charges: 0, daily: 2 }), power("Wand", "wand", { charges: 1 })];
  const t = camp({ ann: hero(20, 1, { items }) });
  expect(lineOf(t.rest(), "regainsPowers").data.powers).toBe("Vanish");
  expect([t.actorData("ann").items.vanish.charges, t.actorData("ann").items.wand.charges]).toEqual([2, 1]);
});

test("undoing a rest gives back the time, the food, the wounds and the empty mind", () => {
  const t = camp({ mage: caster("mage", [MISSILE]), bo: hero(3) }, { items: [rations(1)] });
  const before = t.snapshot();
  t.undo(t.rest({ kind: "bed", count: 2 }));
  expect(t.state).toEqual(before);
});

test("a rest is the GM's to call, for a year at most, and needs someone to take it", () => {
  const t = camp({ ann: hero() });
  expect(t.why({ command: "rest", party: "band" }, {}, PLAYER)).toBe("gmOnly");
  expect(t.rest({ count: 366 }).reason).toBe("badRequest");
  expect(camp({}).rest().reason).toBe("nobodyToRest");
});
