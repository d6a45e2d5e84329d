import assert from "node:assert/strict";
import { type Check, tidy } from "./core-support.ts";

export const adventureChecks: Check[] = [
  tidy("adventure-import", async ({ gm }) => {
    const seen = await gm.evaluate(async () => {
      const _id = foundry.utils.randomID();
      const actor = { _id, name: "Check", type: "monster", ownership: { default: 3 } };
      const adventure = new Adventure({ name: "Check", actors: [actor] });
      await adventure.import({ dialog: false });
      const { ownership } = game.actors.get(_id);
      await game.actors.get(_id).update({ name: "Played" });
      await adventure.import({ dialog: false });
      return [ownership.default, game.actors.get(_id).name];
    });
    assert.deepEqual(seen, [3, "Check"]);
  }),
];
