import { afterEach, beforeEach, expect, test } from "vitest";
import { fixtureTable } from "./fixture.ts";
import { checks } from "../../../test/live/assumptions/core.ts";
import { tidily } from "../../live/world.ts";
import { ASSUMPTIONS } from "../assumptions.ts";

let table, gm, player;
beforeEach(async () => {
  table = fixtureTable();
  gm = await table.join("Gamemaster");
  player = await table.join("Player");
});
afterEach(async () => {
  await table.idle();
  await table.close();
  expect(table.errors).toEqual([]);
});

test("every assumption has a check", () => {
  expect(checks.map(({ id }) => id)).toEqual(ASSUMPTIONS.map(({ id }) => id));
});

test.each(checks)("the stand-in keeps to the assumption $id", async ({ check }) => {
  const playerTab = async () => {
    const tab = await table.join("Player");
    return Object.assign(tab, { close: () => tab.leave() });
  };
  await tidily({ gm, player }, () => check({ gm, player, playerTab }));
  expect(Object.values(table.stored().documents).flat()).toHaveLength(4);
});

test("a query can be repeated, held, or dropped until it times out", async () => {
  const ask = () =>
    player.evaluate(() => game.users.activeGM.query("count", {}, { timeout: 30_000 }).catch((e) => e.message));
  table.disturbQuery("repeat");
  expect(await ask()).toBe(1);
  const release = table.disturbQuery("hold");
  const held = ask();
  await table.idle();
  expect(await gm.evaluate(() => globalThis.asked)).toBe(2);
  release();
  expect(await held).toBe(3);
  table.disturbQuery("drop");
  const dropped = ask();
  await table.advanceClock(30_000);
  expect(await dropped).toMatch(/timed out/);
  expect(await gm.evaluate(() => game.time.serverTime)).toBeGreaterThanOrEqual(30_000);
});

test("both tabs of a user get a query, and the full GM outranks the assistant", async () => {
  const tab = await table.join("Gamemaster");
  await table.join("Assistant");
  await player.evaluate(() => game.users.activeGM.query("count", {}));
  await table.idle();
  expect([await gm.evaluate("asked"), await tab.evaluate("asked")]).toEqual([1, 1]);
  await gm.leave();
  expect(await player.evaluate(() => game.users.activeGM.name)).toBe("Gamemaster");
  await tab.leave();
  expect(await player.evaluate(() => game.users.activeGM.name)).toBe("Assistant");
});

test("documents, settings and time survive a reload", async () => {
  await gm.evaluate(async () => {
    await game.actors.importFromCompendium(game.packs.get("fixture.monsters"), "orc0000000000000");
    await game.settings.set("fixture", "level", "3");
    await game.time.advance(60);
  });
  await player.reload();
  const read = () => [
    game.actors.getName("Orc").items.size,
    game.settings.get("fixture", "level"),
    game.time.worldTime,
  ];
  expect(await player.evaluate(read)).toEqual([1, 3, 60]);
});

test("errors are recorded against their seat", async () => {
  await player.evaluate(() => {
    void Promise.reject(new Error("stray"));
    Hooks.on("check", () => game.nonsense);
    Hooks.callAll("check");
    game.i18n.localize("MONSTER.Missing");
  });
  await table.idle();
  expect(player.errors.splice(0).join()).toMatch(/game.nonsense is not modelled.*MONSTER.Missing.*stray/s);
});
