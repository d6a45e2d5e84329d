import { expect, test } from "vitest";
import { openFight } from "./fight.ts";

const effect = (key, value) => ({
  name: "Boon",
  system: { changes: [{ key: `system.abilities.${key}`, type: "add", value }] },
});

/** The player's own human mage of level 1, with a linked token and no fight. `edit` runs code about `mage`. */
async function openMage(system, memorized = 0) {
  const t = await openFight();
  await t.on(t.gm, "void await game.combat.delete()");
  const sleep = { name: "Sleep", type: "spell", system: { memorized } };
  const data = { name: "Mage", type: "character", system, ownership: { default: 3 } };
  await t.on(
    t.gm,
    `{
      const entry = async (pack, name) =>
        (await game.packs.get("speed-factor." + pack).getDocuments()).find((each) => each.name === name).toObject();
      const [race, mage] = [await entry("races", "Human"), await entry("classes", "Mage")];
      mage.system.level = 1;
      const items = [race, mage, ${JSON.stringify(sleep)}];
      const actor = await CONFIG.Actor.documentClass.create({ ...${JSON.stringify(data)}, items });
      await game.scenes.active.createEmbeddedDocuments("Token", [(await actor.getTokenDocument({ x: 500 })).toObject()]);
    }`,
  );
  const as = (seat, code) => t.on(seat, `(async (mage) => ${code})(game.actors.getName("Mage"))`);
  const rules = (chosen) =>
    t.on(t.gm, `void await game.settings.set("speed-factor", "rules", ${JSON.stringify(chosen)})`);
  return { t, rules, edit: (code) => as(t.player, `void await ${code}`), read: (code) => as(t.gm, code) };
}

const COPIES = 'mage.items.getName("Sleep").system.memorized';
const HEALTHY = { hp: { value: 4, max: 4 } };

test("spells go with the bonus slots that held them, whether a score is typed or an effect ends", async () => {
  const { edit, read } = await openMage({ ...HEALTHY, abilities: { int: 13 } }, 3);
  await edit(`mage.createEmbeddedDocuments("ActiveEffect", [${JSON.stringify(effect("int", 1))}])`);
  expect(await read(COPIES)).toBe(3);
  await edit("mage.effects.contents[0].delete()");
  expect(await read(COPIES)).toBe(2);
  await edit('mage.update({ "system.abilities.int": 12 })');
  expect(await read(COPIES)).toBe(1);
});

test("copies that the GM has typed outlast edits that take no slot", async () => {
  const { edit, read, rules } = await openMage({ ...HEALTHY, abilities: { int: 12 } }, 3);
  await edit('mage.update({ "system.abilities.int": 11, "system.hp.max": 3 })');
  await rules({ abilities: "modifiers" });
  expect([await read(COPIES), await read("mage.system.hp.value")]).toEqual([3, 3]);
});

// Constitution 14 adds nothing by the tables, and 2 as a modifier.
const HARDY = { ...HEALTHY, abilities: { con: 14 }, history: [{ classId: "mage", level: 1, die: 4, hitPoints: 4 }] };

test("a change of rules leaves no more hit points than the maximum", async () => {
  const { edit, read, rules } = await openMage(HARDY);
  await rules({ abilities: "modifiers" });
  await edit('mage.update({ "system.hp.value": 6 })');
  expect(await read("mage.system.hp")).toEqual({ value: 6, max: 6 });
  await rules({});
  expect(await read("mage.system.hp")).toEqual({ value: 4, max: 4 });
});

test("nor does the end of an effect that raised Constitution", async () => {
  const { edit, read } = await openMage(HARDY);
  await edit(`mage.createEmbeddedDocuments("ActiveEffect", [${JSON.stringify(effect("con", 2))}])`);
  await edit('mage.update({ "system.hp.value": 6 })');
  await edit("mage.effects.contents[0].delete()");
  expect(await read("mage.system.hp")).toEqual({ value: 4, max: 4 });
});

test("a monster's extra hit points go when their effect is deleted", async () => {
  const t = await openFight();
  const orc = (code) => t.on(t.gm, `token("orc").actor.${code}`);
  await orc('createEmbeddedDocuments("ActiveEffect", [{ name: "Aid", system: { surplus: 5 } }]).then(() => null)');
  await orc('update({ "system.hp": { value: 13, max: 10 } }).then(() => null)');
  await orc("effects.contents[0].delete().then(() => null)");
  expect(await orc("system.hp")).toEqual({ value: 10, max: 10 });
});

test("the token bar goes below 0, and not above the maximum", async () => {
  const { edit, read } = await openMage({ hp: { value: 3, max: 4 } });
  const seen = [];
  for (const typed of ["-8, true", "-1, true", "-2, false", "20, true"]) {
    await edit(`mage.modifyTokenAttribute("hp", ${typed}, true)`);
    seen.push(await read('[mage.system.hp.value, mage.statuses.has("dying")]'));
  }
  expect(seen).toEqual([
    [-5, true],
    [-6, true],
    [-2, true],
    [4, false],
  ]);
});

test("tokens see as far as the race's infravision", async () => {
  const { edit, read } = await openMage(HEALTHY);
  const ranges = "[mage.prototypeToken, ...mage.getDependentTokens()].map(({ sight }) => sight.range)";
  await edit('mage.items.getName("Human").update({ "system.infravision": 30 })');
  expect(await read(ranges)).toEqual([30, 30]);
  await edit('mage.items.getName("Human").delete()');
  expect(await read(ranges)).toEqual([0, 0]);
});
