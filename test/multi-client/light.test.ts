import { expect, test } from "vitest";
import { HERO, openFight } from "./fight.ts";

const MINUTE = 60_000;

async function withTorches(settings = {}) {
  const f = await openFight({ hero: HERO }, { settings, linked: ["hero"] });
  const torches = { name: "Torch", type: "gear", system: { quantity: 3, light: { radius: 15, minutes: 30 } } };
  await f.give("hero", torches);
  return {
    ...f,
    glow: () => f.on(f.player, `[token("hero").light.bright, token("hero").light.dim]`),
    said: () => f.on(f.player, `game.messages.contents.flatMap(({ card }) => card.report.lines.map(({ key }) => key))`),
  };
}

test("a calendar's time burns a player's torch, and two GM tabs warn once and spend it once", async () => {
  const f = await withTorches();
  await f.table.join("Gamemaster");
  await f.must(f.player, "light", { who: "hero" });
  expect(await f.glow()).toEqual([15, 15]);
  await f.on(f.gm, "game.time.advance(25 * 60)");
  expect(await f.glow()).toEqual([7.5, 15]);
  await f.on(f.gm, "game.time.advance(86400)");
  expect([await f.glow(), await f.said()]).toEqual([
    [0, 0],
    ["lights", "lightLow", "lightSpent"],
  ]);
  expect(
    await f.on(
      f.gm,
      `token("hero").actor.items.filter(({ name }) => name === "Torch").map(({ system }) => system.quantity)`,
    ),
  ).toEqual([2]);
});

test("with no GM on, a player lights a torch, and deleting it darkens the token", async () => {
  const f = await withTorches();
  await f.gm.leave();
  await f.must(f.player, "light", { who: "hero" });
  expect(await f.glow()).toEqual([15, 15]);
  await f.on(f.player, `void await token("hero").actor.items.find(({ system }) => system.flame?.effect).delete()`);
  expect(await f.glow()).toEqual([0, 0]);
});

test("a real-time torch keeps its time through a pause, a reload, a second tab and the GM's absence", async () => {
  const f = await withTorches({ light: "realTime" });
  const { table, gm } = f;
  await f.must(f.player, "light", { who: "hero" });
  const item = await f.on(gm, `token("hero").actor.items.find(({ system }) => system.flame?.effect).id`);
  await f.must(gm, "setLight", { who: "hero", item, minutes: 18 });
  await table.advanceClock(2 * MINUTE);
  await f.on(gm, "game.togglePause(true, { broadcast: true })");
  await table.advanceClock(120 * MINUTE);
  await f.on(gm, "game.togglePause(false, { broadcast: true })");
  await gm.leave();
  // This costs a minute and a half.
  await table.advanceClock(600 * MINUTE);
  await gm.reload();
  await table.join("Gamemaster");
  await table.advanceClock(2 * MINUTE);
  expect(await f.said()).toEqual(["lights", "lightSet"]);
  await table.advanceClock(10 * MINUTE);
  expect(await f.said()).toEqual(["lights", "lightSet", "lightLow"]);
  await table.advanceClock(3 * MINUTE);
  expect([await f.glow(), await f.said()]).toEqual([
    [0, 0],
    ["lights", "lightSet", "lightLow", "lightSpent"],
  ]);

  const written = table.batches.length;
  await table.advanceClock(10 * MINUTE);
  expect(table.batches).toHaveLength(written);
});
