import { expect, test } from "vitest";
import { openFight } from "./fight.ts";

test("a client with no screen takes a change to a class without an error", async () => {
  const t = await openFight();
  await t.on(
    t.gm,
    `CONFIG.Actor.documentClass.create({ name: "Wren", type: "character", items: [{ name: "Scout", type: "class" }] })
      .then(({ items }) => items.contents[0].update({ "system.level": 2 })).then(() => null)`,
  );
  expect([t.gm.errors, t.player.errors]).toEqual([[], []]);
});
