import { expect, test } from "vitest";
import { openFight } from "./fight.ts";

/** Runs in a client. */
async function makeFighter() {
  const entry = async (pack, name) =>
    (await game.packs.get(`speed-factor.${pack}`).getDocuments()).find((each) => each.name === name).toObject();
  const [race, fighter, mail] = [
    await entry("races", "Human"),
    await entry("classes", "Fighter"),
    await entry("armor", "Chain Mail"),
  ];
  fighter.system.level = 3;
  mail.system.carry = "ready";
  const system = { abilities: { str: 18, dex: 16 } };
  await CONFIG.Actor.documentClass.create({ name: "Ann", type: "character", system, items: [race, fighter, mail] });
}

const ANN = `game.actors.getName("Ann")`;

test("a character's figures can be read on its system, and follow its gear and conditions", async () => {
  const t = await openFight();
  await t.gm.evaluate(makeFighter);
  const read = () => t.on(t.gm, `${ANN}.system.statistics`);
  // Chain mail is AC 5 and Dexterity 16 two better; a third-level warrior has THAC0 18 and saves against spell on 16.
  // The mail weighs 40 pounds, and clothes 5.
  expect(await read()).toMatchObject({
    armorClass: { value: 17 },
    attackBonus: { value: 2 },
    saves: { spell: { value: 16 } },
    movement: { walk: { value: 12 }, fly: { value: 0 } },
    load: { amount: 45 },
  });
  await t.on(t.gm, `void await ${ANN}.items.getName("Chain Mail").delete()`);
  await t.on(t.gm, `void await ${ANN}.toggleStatusEffect("slowed")`);
  expect(await read()).toMatchObject({ movement: { walk: { value: 6 } }, load: { amount: 5 } });
});

test("an unlinked monster's figures are its token's own, worked out once and never stored", async () => {
  const t = await openFight();
  const armor = (actor) => t.on(t.player, `token("orc").${actor}.system.statistics.armorClass.value`);
  expect(await armor("actor")).toBe(10);
  await t.edit("orc", { "system.armorClass": 14 });
  expect([await armor("actor"), await armor("baseActor")]).toEqual([14, 10]);
  const twice = `[token("orc").actor].map(({ system }) => [system.statistics === system.statistics, "statistics" in system.toObject()])[0]`;
  expect(await t.on(t.gm, twice)).toEqual([true, false]);
});
