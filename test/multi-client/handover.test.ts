import { expect, test } from "vitest";
import { BLOW, HIT, openFight, playBatches } from "./fight.ts";

test("an order that reaches an assistant after the GM has returned is committed by the GM", async () => {
  const t = await openFight();
  await t.begin();
  await t.table.join("Assistant");
  await t.gm.leave();
  const release = t.table.disturbQuery("hold");
  const blow = t.send(t.player, "attack", BLOW, HIT);
  await t.table.idle();
  await t.gm.reload();
  const before = t.table.batches.length;
  release();
  expect(await blow).toMatchObject({ ok: true });
  expect(playBatches(t.table, before).map(({ userId }) => userId)).toEqual([t.gm.userId]);
  expect((await t.creature("orc")).hp).toBe(7);
});

test("an order that arrives as a second tab loads is committed once", async () => {
  const t = await openFight();
  await t.begin();
  const release = t.table.disturbQuery("hold");
  const blow = t.send(t.player, "attack", BLOW, HIT);
  await t.table.idle();
  const before = t.table.batches.length;
  release();
  await t.table.join("Gamemaster");
  await t.table.advanceClock(5000);
  expect(await blow).toMatchObject({ ok: true });
  const written = t.table.batches.slice(before).flatMap(({ operations }) => operations);
  expect(written.filter(({ documentName }) => documentName === "ChatMessage")).toHaveLength(1);
});

test("a tab that hears an order late, as a frozen one does, reads the rest of its backlog before it writes", async () => {
  const t = await openFight();
  await t.begin();
  await t.gm.evaluate(() => {
    globalThis.heard = [];
    const receive = CONFIG.queries["speed-factor.command"];
    CONFIG.queries["speed-factor.command"] = (...query) => {
      setTimeout(() => globalThis.heard.push("backlog"));
      return receive(...query);
    };
    Hooks.on("preCreateChatMessage", () => void globalThis.heard.push("write"));
  });
  const release = t.table.disturbQuery("hold");
  const blow = t.send(t.player, "attack", BLOW, HIT);
  await t.table.advanceClock(3000);
  release();
  await t.table.advanceClock(1000);
  expect(await blow).toMatchObject({ ok: true });
  expect([await t.gm.evaluate("heard"), (await t.creature("orc")).hp]).toEqual([["backlog", "write"], 7]);
});
