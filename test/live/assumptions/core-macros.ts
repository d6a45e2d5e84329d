import assert from "node:assert/strict";
import { type Check, tidy } from "./core-support.ts";

export const macroChecks: Check[] = [
  tidy("macro-rights", async ({ gm, player }) => {
    const script = { name: "Check", type: "script", command: "return 7;" };
    const id = await gm.evaluate(async (data) => (await Macro.create(data)).id, script);
    const seen = await player.evaluate(
      async ({ id, data }) => {
        const own = await Macro.create(data);
        while (!game.macros.has(id)) await new Promise((resolve) => setTimeout(resolve, 10));
        return [await own.execute(), game.macros.get(id).canExecute];
      },
      { id, data: script },
    );
    assert.deepEqual(seen, [7, false]);
  }),
];
