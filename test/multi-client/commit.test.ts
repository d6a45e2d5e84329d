import { expect, onTestFinished, test } from "vitest";
import { openTable } from "../../tools/host/headless/table.ts";
import { BLOW, HERO, HIT, openFight, playBatches } from "./fight.ts";

const count = async (t, wanted) => (await t.cards()).filter(({ command }) => command === wanted).length;

test("when the active tab has closed, another takes over, and only its first command waits", async () => {
  const t = await openFight();
  await t.begin();
  const others = [await t.table.join("Gamemaster"), await t.table.join("Gamemaster")];
  await others[1].leave();
  const blow = t.send(t.player, "attack", BLOW, HIT);
  await t.table.advanceClock(4000);
  expect(await blow).toMatchObject({ ok: true });
  expect([(await t.creature("orc")).hp, await count(t, "attack")]).toEqual([7, 1]);

  const ended = t.send(t.player, "endTurn", { who: "hero" });
  await t.table.idle();
  expect((await t.fight()).acting).toEqual(["orc"]);
  await ended;
});

test("a player's order is written by one of two GM tabs", async () => {
  const t = await openFight();
  await t.begin();
  await t.table.join("Gamemaster");
  const before = t.table.batches.length;
  await t.must(t.player, "attack", BLOW, HIT);
  await t.table.advanceClock(5000);
  expect(playBatches(t.table, before)).toHaveLength(1);
});

test("an order cannot replace a message by taking its id", async () => {
  const t = await openFight();
  const id = await t.on(t.gm, `ChatMessage.create({ content: "kept" }).then(({ id }) => id)`);
  const request = { command: "heal", who: t.ids.hero, formula: "1" };
  const order = JSON.stringify({ id, request, combat: null, elapsed: null, audience: {}, rolls: [], preHooks: [] });
  const reply = await t.on(t.player, `game.users.activeGM.query("speed-factor.command", ${order}, { timeout: 1000 })`);
  expect([reply.reason, await t.on(t.gm, `game.messages.get("${id}").content`)]).toEqual(["badRequest", "kept"]);
});

test("a batch that throws is tried once", async () => {
  const t = await openFight();
  await t.on(
    t.gm,
    `void (CONFIG.ChatMessage.documentClass.prototype._preCreate = () => Promise.reject(new Error("Broken " + (globalThis.tries = (globalThis.tries ?? 0) + 1))))`,
  );
  const result = await t.send(t.gm, "damage", { who: "orc", formula: "3" });
  expect(result).toMatchObject({ reason: "notSaved", message: expect.stringMatching(/Broken 1$/) });
  expect([(await t.creature("orc")).hp, t.gm.errors.splice(0).length]).toEqual([10, 1]);
});

test("a real-time torch burns on after the world has been launched again", async () => {
  const t = await openFight({ hero: HERO }, { settings: { light: "realTime" }, linked: ["hero"] });
  const torch = { name: "Torch", type: "gear", system: { light: { radius: 15, minutes: 60 } } };
  await t.give("hero", torch);
  await t.table.advanceClock(5 * 3600_000);
  await t.must(t.player, "light", { who: "hero" });

  const relaunched = await openTable({ world: t.table.stored() });
  onTestFinished(() => relaunched.close());
  const gm = await relaunched.join("Gamemaster");
  const glow = () => gm.evaluate(`game.scenes.active.tokens.contents[0].light.dim`);
  await relaunched.advanceClock(59 * 60_000);
  expect(await glow()).toBe(15);
  await relaunched.advanceClock(2 * 60_000);
  expect([await glow(), relaunched.errors]).toEqual([0, []]);
});
