import { expect, onTestFinished } from "vitest";
import { openTable } from "../../tools/host/headless/table.ts";

/** It closes with the test, which fails if any client has logged an error. */
export async function openWorld(world = undefined) {
  const table = await openTable({ world });
  onTestFinished(async () => {
    await table.idle();
    await table.close();
    expect(table.errors).toEqual([]);
  });
  return table;
}

/** A GM and a player at the imported adventure. In their code, `token`, `id` and `item` find things by name. */
export async function openStarter() {
  const table = await openWorld();
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player")];
  async function on(seat, code) {
    const value = await seat.evaluate(`(async (api) => {
      const token = (name) => game.scenes.active.tokens.find((each) => each.name.startsWith(name));
      const id = (name) => token(name).uuid;
      const item = (who, name) => token(who).actor.items.find((each) => each.name === name).id;
      return ${code};
    })(game.system.api)`);
    await table.idle();
    return value;
  }
  await gm.evaluate(async () => {
    const [adventure] = await game.packs.get("speed-factor.starter").getDocuments();
    await adventure.import({ dialog: false });
    await game.scenes.contents[0].activate();
  });
  await table.idle();
  return { table, gm, player, on };
}
