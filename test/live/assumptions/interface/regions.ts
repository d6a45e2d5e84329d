import assert from "node:assert/strict";
import { type Check, showToken } from "./fixtures.ts";

export const regionChecks: Check[] = [
  {
    id: "region-shapes",
    async check({ gm }) {
      await showToken(gm);
      const inside = await gm.evaluate(async () => {
        const cases = [
          [{ type: "cone", radius: 400, angle: 90, curvature: "flat", rotation: 90 }, [880, 890], [500, 910]],
          [{ type: "line", length: 300, width: 100, rotation: 90 }, [540, 790], [560, 790]],
          [{ type: "rectangle", width: 200, height: 200, anchorX: 0.5, anchorY: 0.5 }, [410, 410], [610, 610]],
        ];
        const data = cases.map(([shape]) => ({ name: "Shape", shapes: [{ x: 500, y: 500, ...shape }] }));
        const regions = await canvas.scene.createEmbeddedDocuments("Region", data);
        return cases.flatMap(([{ type }, ...points]) => {
          const region = regions.find(({ shapes }) => shapes[0].type === type);
          return points.map(([x, y]) => region.testPoint({ x, y, elevation: 0 }));
        });
      });
      assert.deepEqual(inside, [true, false, true, false, true, false]);
    },
  },
  {
    id: "region-placement",
    async check({ gm }) {
      const { x, y } = await showToken(gm);
      const begin = () =>
        gm.evaluateHandle(() => {
          const state = { clicks: 0, rotation: 0 };
          const shapes = [{ type: "line", x: 0, y: 0, length: 200, width: 100 }];
          state.placed = canvas.regions.placeRegion(
            { name: "Preview", shapes },
            {
              create: false,
              onMove: ({ shape }) => (shape.move({ x: 123, y: 456 }, { snap: false }), false),
              onChange: ({ document }) => void (state.rotation = document.shapes[0].rotation),
              preConfirm: () => ++state.clicks > 1,
            },
          );
          return state;
        });
      const outcome = (state) => state.evaluate(async ({ placed }) => (await placed)?.shapes[0].x ?? null);

      await gm.evaluate(() => void canvas.tokens.placeables[0].control());
      const kept = await begin();
      await gm.mouse.move(x, y, { steps: 4 });
      await gm.keyboard.down("Shift");
      await gm.mouse.wheel(0, 100);
      await gm.keyboard.up("Shift");
      await gm.waitForFunction(({ rotation }) => rotation % 360 !== 0, kept);
      await gm.mouse.click(x, y);
      await gm.mouse.click(x + 20, y);
      assert.deepEqual([await outcome(kept), await kept.evaluate(({ clicks }) => clicks)], [123, 2]);
      assert.equal(await gm.evaluate(() => canvas.tokens.controlled.length), 1);

      const dropped = await begin();
      await gm.mouse.move(x, y, { steps: 4 });
      await gm.keyboard.press("Escape");
      assert.equal(await outcome(dropped), null);
    },
  },
];
