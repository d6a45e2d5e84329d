import { expect, test } from "vitest";
import { HIT, openFight } from "./fight.ts";

test("an order that reaches an assistant after the GM has returned is committed by the GM", async () => {
  const t = await openFight();
  await t.begin();
  await t.table.join("Assistant");
  await t.gm.leave();
  const release = t.table.disturbQuery("hold");
  const blow = t.send(t.player, "attack", { who: "hero", targets: ["orc"] }, HIT);
  await t.table.idle();
  await t.gm.reload();
  const before = t.table.batches.length;
  release();
  expect(await blow).toMatchObject({ ok: true });
  expect(t.table.batches.slice(before).map(({ userId }) => userId)).toEqual([t.gm.userId]);
  expect((await t.creature("orc")).hp).toBe(7);
});

test("an order that arrives as a second tab loads is committed once", async () => {
  const t = await openFight();
  await t.begin();
  const release = t.table.disturbQuery("hold");
  const blow = t.send(t.player, "attack", { who: "hero", targets: ["orc"] }, HIT);
  await t.table.idle();
  const before = t.table.batches.length;
  release();
  await t.table.join("Gamemaster");
  await t.table.advanceClock(5000);
  expect(await blow).toMatchObject({ ok: true });
  const written = t.table.batches.slice(before).flatMap(({ operations }) => operations);
  expect(written.filter(({ documentName }) => documentName === "ChatMessage")).toHaveLength(1);
});
