import { afterEach, beforeEach, expect, test } from "vitest";
import { fixtureTable } from "../host/headless/fixture.ts";
import { tidily } from "./world.ts";

let table, seats;
beforeEach(async () => {
  table = fixtureTable();
  seats = { gm: await table.join("Gamemaster"), player: await table.join("Player") };
  await seats.gm.evaluate(async () => {
    const items = [{ name: "Axe", type: "weapon", effects: [{ name: "Keen" }] }];
    await Actor.create({ name: "Orc", type: "monster", items });
  });
});
afterEach(() => table.close());

test("what a check deletes comes back with all that was inside it", async () => {
  const before = table.stored();
  await tidily(seats, () => seats.gm.evaluate(async () => void (await game.actors.getName("Orc").delete())));
  expect(table.stored()).toEqual(before);
});

test("what cannot be put back is named", async () => {
  const spoil = async () => {
    await game.actors.getName("Orc").update({ name: "Changed" });
    await Macro.create({ name: "Left" });
    for (const hook of ["preUpdateActor", "preDeleteMacro"]) Hooks.on(hook, () => false);
  };
  await expect(tidily(seats, () => seats.gm.evaluate(spoil))).rejects.toThrow(
    /^Actor\.\w+ has changed; Macro\.\w+ is left over\.$/,
  );
});
