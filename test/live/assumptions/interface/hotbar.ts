import assert from "node:assert/strict";
import { OWN_NAME } from "../../../../tools/live/world.ts";
import type { Check } from "./fixtures.ts";

export const hotbarChecks: Check[] = [
  {
    id: "hotbar-drop",
    async check({ gm }) {
      const heard = await gm.evaluate(
        (type) =>
          new Promise((resolve) => {
            Hooks.once("hotbarDrop", (_bar, data, slot) => {
              resolve([data, Number(slot)]);
              return false;
            });
            const dataTransfer = new DataTransfer();
            dataTransfer.setData("text/plain", JSON.stringify({ type }));
            const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
            document.querySelector('#hotbar [data-slot="3"]').dispatchEvent(drop);
          }),
        OWN_NAME,
      );
      assert.deepEqual(heard, [{ type: OWN_NAME }, 3]);
    },
  },
];
