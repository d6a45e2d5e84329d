import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { actorFor } from "../../src/importer/actor.ts";
import { WEAPON_NAMES } from "../../src/importer/values/weapons.ts";
import { writeStatBlock } from "../../src/importer/write.ts";
import { readArmory } from "../../tools/convert/armory.ts";
import { say } from "../../tools/convert/say.ts";
import { loadModels } from "../../tools/host/headless/table.ts";
import { systemData } from "../../tools/packs/system-data.ts";
import { INLINE, one, read, remarks } from "./reading.ts";
import { anyText } from "./texts.ts";

const gm = await loadModels();
afterAll(() => gm.leave());

const armory = readArmory();
const actorOf = (text: string) => actorFor(one(text), armory, say);

/** Throws if the data model would refuse, drop, cast or clamp anything. */
async function expectStoredAsWritten(actor) {
  for (const [kind, { type, system }] of [["Actor", actor], ...actor.items.map((item) => ["Item", item])]) {
    const clean = (data) =>
      gm.evaluate(({ kind, type, data }) => new CONFIG[kind].dataModels[type](data).toObject(), { kind, type, data });
    await systemData({ [type]: clean }, type, JSON.parse(JSON.stringify(system)), actor.system.sourceText);
  }
}

const sheetOf = (actor) => gm.evaluate((data) => new CONFIG.Actor.documentClass(data).toRules(), actor);

test("an actor holds all that it needs to fight", async () => {
  const actor = actorOf(INLINE);
  await expectStoredAsWritten(actor);
  expect(actor).toMatchObject({
    prototypeToken: { width: 2, height: 2, actorLink: false },
    system: {
      hp: { max: 27 },
      rollsHitPoints: false,
      size: "large",
      movement: { walk: 9, swim: 15 },
      defenses: { magicResistance: 15 },
      sourceText: INLINE,
    },
    items: [
      { name: "Claw", system: { natural: true, routine: 2, damage: { medium: "1d4" } } },
      { name: "Bite", system: { natural: true, routine: 1, damage: { medium: "2d4" } } },
    ],
  });
});

test("an imported swimmer's token swims, and sees, as the compendium's do", () => {
  expect(actorOf("Pike: AC 5; MV Sw 30; HD 4").prototypeToken).toMatchObject({
    movementAction: "swim",
    lockRotation: true,
    sight: { enabled: true },
  });
});

test("weapons come from the compendium, and a bow with its arrows", async () => {
  const actor = actorOf("Scout: AC 7; HD 1; #AT 1; Dmg 1-8 (long sword) or long bow");
  await expectStoredAsWritten(actor);
  expect(actor.items).toMatchObject([
    { name: "Long Sword", system: { carry: "ready", damage: { medium: "1d8", large: "1d12" } } },
    { name: "Long Bow", system: { carry: "carried", reach: 0 } },
    { type: "ammunition", system: { quantity: 20, damage: { medium: "1d6" } } },
  ]);
});

test.each([
  "#AT 3; Dmg 1-4/1-4/2-8 + poison; SZ H",
  "#AT 1; Dmg by weapon +2",
  "#AT 1; Dmg 1-6 (short bow)",
  "#AT 3/2; Dmg 1d12",
  "#AT 3; Dmg 1-6/1-6/club",
  "Att 2 × claw (1d3 + paralysis); SA energy drain",
])("an imported monster attacks with everything, and saves: %s", async (text) => {
  const results = await gm.evaluate(
    async (data) => {
      const { documentClass } = CONFIG.Actor;
      const monster = await documentClass.create(data, { keepEmbeddedIds: true });
      const foe = await documentClass.create({
        name: "Foe",
        type: "monster",
        system: { hp: { value: 900, max: 900 } },
      });
      const [who, all] = [monster.uuid, []];
      for (const { id: weapon } of monster.items.filter(({ type }) => type === "weapon")) {
        all.push(await game.system.api.attack({ who, weapon, targets: [foe.uuid] }));
      }
      return [...all, await game.system.api.check({ who, check: { kind: "save", save: "breath" } })];
    },
    actorOf(`Brute: AC 5; HD 4; ${text}`),
  );
  expect(results.length).toBeGreaterThan(1);
  expect(results.filter(({ ok }) => !ok)).toEqual([]);
});

test("every weapon that the parser knows is in the compendium", () => {
  expect(WEAPON_NAMES.filter((name) => !armory.some((stock) => stock.name === name))).toEqual([]);
});

test("whatever is read makes an actor that the data model stores as written", async () => {
  const holds = async (text: string) => {
    for (const block of read(text)) await expectStoredAsWritten(actorFor(block, armory, say));
  };
  await fc.assert(fc.asyncProperty(anyText, holds), { seed: 1989, numRuns: 1500 });
});

test("an Armor Class below 10 and a great speed survive being copied out", async () => {
  const actorData = await sheetOf({
    name: "Gust",
    type: "monster",
    system: { armorClass: 8, movement: { walk: 60, fly: 90 } },
  });
  expect(one(writeStatBlock("Gust", actorData))).toMatchObject({
    armorClass: 8,
    movement: { walk: 60, fly: 90 },
    attacks: [],
  });
});

test("every monster of the compendium, copied out and pasted back, has the same figures", async () => {
  const monsters = await gm.evaluate(async () => {
    const actors = await game.packs.get("speed-factor.monsters").getDocuments();
    return actors.map((actor) => ({ name: actor.name, actorData: actor.toRules() }));
  });
  const KEPT =
    "hp rollsHitPoints armorClass attackBonus damageBonus hitDice movement size morale xp kinds turnsAs casterLevel";
  const comparable = (actorData) => ({
    ...Object.fromEntries(KEPT.split(" ").map((key) => [key, actorData[key]])),
    defenses: Object.entries(actorData.defenses).map(([key, value]) => [
      key,
      Array.isArray(value) ? value.toSorted() : value,
    ]),
    attackRate:
      Object.values(actorData.items).some(({ type, natural }) => type === "weapon" && !natural) && actorData.attackRate,
    attacks: Object.values(actorData.items)
      .filter(({ type }) => type === "weapon")
      .map(({ name, natural, routine, damage, reach, speed, rider }) =>
        [
          name,
          routine,
          damage.medium,
          damage.large || damage.medium,
          reach,
          !natural && speed,
          actorData.items[rider]?.name,
        ].join(),
      )
      .sort(),
  });
  expect(monsters.length).toBeGreaterThan(0);
  for (const { name, actorData } of monsters) {
    const text = writeStatBlock(name, actorData);
    const block = one(text);
    const actor = actorFor(block, armory, say);
    const pasted = await sheetOf(actor);
    expect.soft([actor.name, comparable(pasted)], text).toEqual([name, comparable(actorData)]);
    const doubted = ["armorClass", "attackBonus", "hitDice", "move", "attacks", "saves", "text"];
    expect
      .soft(
        doubted.flatMap((field) => remarks(block, field)),
        text,
      )
      .toEqual([]);
  }
});
