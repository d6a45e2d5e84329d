import { afterAll, expect, test } from "vitest";
import { openTable } from "../../tools/host/headless/table.ts";
import { entry, MONSTERS } from "./monsters-pack.ts";

const table = await openTable();
const gm = await table.join("Gamemaster");
afterAll(() => table.close());

test("every monster loads from the pack with all its items", async () => {
  const loaded = await gm.evaluate(async () => {
    const actors = await game.packs.get("speed-factor.monsters").getDocuments();
    return actors.map((actor) => [actor.name, Object.keys(actor.toRules().items).length]);
  });
  expect(Object.fromEntries(loaded)).toEqual(
    Object.fromEntries(MONSTERS.map(({ name, items }) => [name, items.length])),
  );
  expect(table.errors).toEqual([]);
});

function place(source, count) {
  return gm.evaluate(
    async ({ source, count }) => {
      const [actor, scene] = [await Actor.implementation.create(source), await Scene.create({ name: "Lair" })];
      for (let placed = 0; placed < count; placed += 1) {
        const token = await actor.getTokenDocument({}, { parent: scene });
        await scene.createEmbeddedDocuments("Token", [token.toObject()]);
      }
      return scene.tokens.contents.map(({ name, actor }) => ({ name, hp: actor.system.hp.max }));
    },
    { source, count },
  );
}

test("each token gets a number and its own hit points", async () => {
  const tokens = await place(entry("Troll"), 12);
  const rolls = tokens.map(({ hp }) => hp);
  expect(tokens.map(({ name }) => name)).toEqual(tokens.map((_, index) => `Troll (${index + 1})`));
  expect(rolls.filter((hp) => hp < 12 || hp > 54)).toEqual([]);
  expect(new Set(rolls).size).toBeGreaterThan(1);
});

test("a golem's hit points are fixed", async () => {
  expect(await place(entry("Iron Golem"), 1)).toEqual([{ name: "Iron Golem (1)", hp: 80 }]);
});
