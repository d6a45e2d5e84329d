import { describe, expect, test } from "vitest";
import { PRESETS } from "../../src/rules/core/presets.ts";
import { arrows, attack, dealt, duel, foe, longSword, notesOf, partsOf, refused, swing } from "../rules/arms.ts";
import { begin, on, pc } from "../rules/fight.ts";
import { character, weapon } from "../rules/game.ts";
import { entry, ready } from "./crawlers.ts";

const options = PRESETS.shadowdark;
const armed = (items, abilities = {}) => character({ items, abilities });
const meet = (a, b = foe(), apart = 1) => duel(a, b, { options, apart });

const knife = weapon("Knife", 0, "1d4", "", { finesse: true, missile: { kind: "thrown", distance: "near" } });
const spear = weapon("Spear", 0, "1d6", "", { missile: { kind: "thrown", distance: "near" } });
const bow = (more) => {
  const ranges = [{ ammunition: "arrow", short: 10, medium: 20, long: 30 }];
  return weapon("Bow", 0, "1d6", "", { reach: 0, missile: { kind: "bow", distance: "far", ranges, ...more } });
};

test("a blow lands when the d20 and its bonus equal or pass the Armor Class", () => {
  const table = meet(armed([longSword()], { str: 14 }), foe({ armorClass: 15 }));
  expect(swing(table, {}, { d20: [12] }).outcome).toBe("miss");
  expect(swing(table, {}, { d20: [13], d8: [1] }).outcome).toBe("hit");
});

test("damage is the weapon's die, however strong or weak the arm", () => {
  const damage = (str) => dealt(meet(armed([longSword()], { str })), {}, { d20: [19], d8: [5] });
  expect([damage(18), damage(3)]).toEqual([5, 5]);
});

test("a natural 20 hits any Armor Class and rolls the dice twice, but adds a magic bonus once", () => {
  const table = meet(armed([longSword({ magic: { bonus: 1 } })]), foe({ armorClass: 30 }));
  expect(dealt(table, {}, { d20: [20], d8: [3, 6] })).toBe(10);
});

test("a natural 1 misses any Armor Class", () => {
  expect(swing(meet(armed([longSword()])), { modifier: 20 })).toMatchObject({ outcome: "miss", remark: "naturalOne" });
});

test("Strength aims a blow, Dexterity a shot or a throw, and the better of the two a finesse weapon", () => {
  const aim = (items, abilities, apart) => partsOf(swing(meet(armed(items, abilities), foe(), apart)).bonus);
  const [nimble, burly] = [
    { str: 8, dex: 16 },
    { str: 14, dex: 7 },
  ];
  expect([aim([spear], nimble, 1), aim([spear], burly, 3)]).toEqual([{ strength: -1 }, { dexterity: -2 }]);
  expect(aim([bow(), arrows()], nimble, 3)).toEqual({ dexterity: 3 });
  expect([aim([knife], nimble, 1), aim([knife], burly, 1)]).toEqual([{ dexterity: 3 }, { strength: 2 }]);
});

test("close is 5 feet, near 30 and far all that is in sight, with no penalty at any of them", () => {
  const at = (items, squares) => meet(armed(items), foe(), squares);
  expect(refused(at([longSword()], 2), attack())).toBe("outOfReach");
  expect(refused(at([spear], 7), attack())).toBe("outOfRange");
  expect([swing(at([spear], 6)).bonus.value, swing(at([bow(), arrows()], 200)).bonus.value]).toEqual([0, 0]);
});

test("a thrown weapon leaves the hand, and a bow needs its arrows", () => {
  const table = meet(armed([spear]), foe(), 4);
  swing(table);
  expect(table.state.actorData.a.items.spear.quantity).toBe(0);
  expect(refused(meet(armed([bow()]), foe(), 4), attack())).toBe("noAmmunition");
});

test("a versatile weapon rolls its larger die in two hands, which leaves none for a second weapon", () => {
  const axe = weapon("Axe", 0, "1d8", "", { otherGrip: { damage: { medium: "1d10" } } });
  const grip = { command: "changeGrip", who: "a", item: "axe" };
  const table = meet(armed([axe]));
  expect(dealt(table, {}, { d20: [15], d8: [8] })).toBe(8);
  table.do(grip);
  expect(dealt(table, {}, { d20: [15], d10: [10] })).toBe(10);
  expect(refused(meet(armed([axe, knife])), grip)).toBe("tooManyHands");
});

test("a two-handed weapon leaves no hand for a second weapon or a shield", () => {
  const [greatsword, dagger] = [ready("Greatsword"), entry("Dagger")];
  const armorClassWith = (arm) => swing(meet(armed([longSword()]), armed([arm, ready("Shield")]))).armorClass.value;
  expect([armorClassWith(ready("Longsword")), armorClassWith(greatsword)]).toEqual([12, 10]);
  const draw = { command: "draw", who: "a", weapons: [greatsword.id, dagger.id] };
  expect(refused(meet(armed([greatsword, dagger])), draw)).toBe("tooManyHands");
});

describe("a loading weapon", () => {
  const step = (table) => table.walk("a", [[table.at("a")[0] + 1, 0]]);

  function emptied() {
    const a = pc([0, 0], { items: [bow({ kind: "lightCrossbow", loading: true }), arrows()] });
    const table = begin({ a, b: on("foes", [20, 0]) }, null, { options });
    table.do({ command: "initiative" }, { d20: [20, 1] });
    step(table);
    table.attack("a", "b", { d20: [1] });
    table.endRound();
    return table;
  }

  test("is shot once on the move, and not again by one who moves", () => {
    const table = emptied();
    step(table);
    expect(table.whyNoAttack("a", "b")).toBe("movedToLoad");
  });

  test("is reloaded and shot for the price of the near move", () => {
    const table = emptied();
    expect(notesOf(table.attack("a", "b", { d20: [1] }))).toEqual(["loadsInPlace"]);
    expect([table.turn("a").moved, table.actorData("a").items.bow.missile.reloads]).toEqual([6, 1]);
  });
});
