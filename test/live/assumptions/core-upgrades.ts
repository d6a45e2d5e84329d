import assert from "node:assert/strict";
import { type Check, placeToken, tidy } from "./core-support.ts";

export const upgradeChecks: Check[] = [
  tidy("delta-replace", async ({ gm }) => {
    const seen = await gm.evaluate(
      async (uuid) => {
        const token = fromUuidSync(uuid);
        await token.update({ "delta.system": { nerve: 3 } });
        const before = token.toObject().delta.system.nerve;
        await token.update({ "delta.system": _replace({ hp: { value: 3 } }) }, { diff: false, noHook: true });
        return [before, token.toObject().delta.system, token.actor.system.hp.value];
      },
      await placeToken(gm),
    );
    assert.deepEqual(seen, [3, { hp: { value: 3 } }, 3]);
  }),
];
