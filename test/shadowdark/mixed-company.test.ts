// Characters and monsters from the packs, under rules that they were not made for.
import { expect, test } from "vitest";
import { randomCharacter } from "../../src/rules/campaign/creation/random.ts";
import { HOUSE_RULES } from "../../src/rules/core/options.ts";
import { PRESETS } from "../../src/rules/core/presets.ts";
import { itemsOf } from "../../src/rules/model/inventory/equipment.ts";
import * as second from "../character/workshop.ts";
import * as bestiary from "../content/monsters-pack.ts";
import { linesOf, partsOf } from "../rules/arms.ts";
import { Skirmish } from "../rules/fight.ts";
import { character } from "../rules/game.ts";
import { entry, made, options, ready, creationContext } from "./crawlers.ts";

const beast = (name, hp = 20) => ({ ...bestiary.sheetOf(bestiary.entry(name)), hp: { value: hp, max: hp } });
const holding = (actorData, ...items) => ({
  ...actorData,
  items: { ...actorData.items, ...Object.fromEntries(items.map((item) => [item.id, item])) },
});
const meet = (a, b, rules = options) =>
  new Skirmish(
    { a: { side: "party", actorData: a }, b: { side: "foes", at: [1, 0], actorData: b } },
    { options: rules },
  );

function opened(a, b) {
  const t = meet(a, b);
  t.do({ command: "start" });
  t.do({ command: "initiative" }, { d20: [20, 1] });
  return t;
}

test("a crawler and a bestiary orc trade blows, until the orc's nerve is tested", () => {
  const fighter = made("Goblin", "Fighter", { scores: { str: 16, dex: 10 } });
  const t = opened(holding(fighter, ready("Longsword"), ready("Chainmail")), beast("Orc", 8));
  const [blow] = linesOf(t.attack("a", "b", { d20: [11], d8: [4] }), "attack");
  expect([blow.bonus.value, blow.armorClass.value, t.hp("b")]).toEqual([3, 14, 4]);
  t.end("a");
  // Chainmail is 13, and the fighter's talent adds 1.
  const [answer] = linesOf(t.attack("b", "a", { d20: [12] }), "attack");
  expect([answer.bonus.value, answer.armorClass.value, answer.outcome]).toEqual([1, 14, "miss"]);
  const [nerve] = linesOf(t.do({ command: "check", who: "b", check: { kind: "morale" } }, { d20: [14] }), "test");
  expect([nerve.needed.value, nerve.success]).toEqual([15, false]);
});

test("a ghoul's touch is a DC 12 Constitution check for a crawler", () => {
  const t = opened(made("Goblin", "Thief", { scores: { con: 14 } }), beast("Ghoul"));
  t.end("a");
  const d20 = [19, 9];
  const [save] = linesOf(
    t.attack("b", "a", (sides) => (sides === 20 ? d20.shift() : 1)),
    "test",
  );
  expect([partsOf(save.bonus), save.needed.value, t.conditions("a")]).toEqual([{ constitution: 2 }, 12, ["paralyzed"]]);
});

test("a second-edition fighter keeps its class's attack bonus, and exceptional Strength is +4 to hit and no damage", () => {
  const items = [{ ...second.entry("Long Sword"), carry: "ready" }];
  const fighter = character({
    classes: [{ name: "fighter", level: 5 }],
    abilities: { str: 18, exceptional: 100 },
    items,
  });
  const t = opened(fighter, beast("Orc"));
  const [blow] = linesOf(t.attack("a", "b", { d20: [15], d8: [5] }), "attack");
  expect([partsOf(blow.bonus), t.hp("b")]).toEqual([{ attackBonus: 4, strength: 4 }, 15]);
});

test("a second-edition mage rolls to cast from its book, with nothing memorized", () => {
  const missile = { ...second.entry("Magic Missile"), memorized: 0 };
  const mage = character({ classes: [{ name: "mage", level: 1 }], abilities: { int: 16 }, items: [missile] });
  const t = opened(mage, beast("Orc"));
  t.cast("a", missile.id, ["b"], { d20: [8], d4: [2] });
  expect(t.hp("b")).toBe(17);
});

const CAREERS = [
  ...["Fighter", "Priest", "Thief", "Wizard"].map((name) => [`crawling ${name}`, creationContext, entry(name)]),
  ...["Paladin", "Cleric", "Bard", "Mage"].map((name) => [name, second.creationContext, second.entry(name)]),
];

test.each(CAREERS)("a random %s and an ogre fight until one falls, under every preset", (_, shop, { id }) => {
  const { character: actorData } = second.run(randomCharacter(shop, { level: 3, classes: [id] }), second.seeded(7));
  const weapon = itemsOf(actorData, "weapon").find(({ reach }) => reach > 0);
  for (const preset of Object.values(PRESETS)) {
    const t = meet(holding(actorData, { ...weapon, carry: "ready" }), beast("Ogre"), { ...HOUSE_RULES, ...preset });
    const dice = second.seeded(11);
    t.do({ command: "start" });
    while (t.hp("a") > 0 && t.hp("b") > 0) {
      expect(t.fight.round).toBeLessThan(30);
      if (t.fight.group === null) t.do({ command: "initiative" }, dice);
      const [who] = t.acting;
      t.attack(who, who === "a" ? "b" : "a", dice, { routine: true });
      t.end(who, dice);
    }
  }
});
