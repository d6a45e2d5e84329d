import { expect, test } from "vitest";
import { newWorld } from "../../tools/host/server/new-world.ts";
import { openWorld } from "./world.ts";

const cardsOf = (seat) => seat.evaluate("game.messages.filter(({ visible }) => visible).length");

test("a new world welcomes its GMs once, and never its players", async () => {
  const table = await openWorld(newWorld());
  const player = await table.join("Player");
  expect(table.stored().documents.ChatMessage).toEqual([]);

  const [gm, tab, assistant] = await Promise.all(
    ["Gamemaster", "Gamemaster", "Assistant"].map((name) => table.join(name)),
  );
  await table.idle();
  expect(await Promise.all([gm, tab, assistant, player].map(cardsOf))).toEqual([1, 1, 1, 0]);

  await gm.evaluate("void ChatMessage.deleteDocuments([], { deleteAll: true })");
  await table.idle();
  await gm.reload();
  expect(await cardsOf(gm)).toBe(0);
});

test("a world that is already in play gets no card", async () => {
  const world = newWorld();
  world.documents.Actor.push({ _id: "oldHand000000000", name: "Old Hand", type: "character" });
  const table = await openWorld(world);
  expect(await cardsOf(await table.join("Gamemaster"))).toBe(0);
});
