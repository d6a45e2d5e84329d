import assert from "node:assert/strict";
import { type Check, placeToken, walkEast } from "./fixtures.ts";

const MUD = {
  name: "Mud",
  shapes: [{ type: "rectangle", x: 300, y: 0, width: 300, height: 300 }],
  behaviors: [{ type: "modifyMovementCost", system: { difficulties: { walk: 2 } } }],
};

export const movementChecks: Check[] = [
  {
    id: "movement-waypoints",
    async check({ gm }) {
      const { arrived, x, cost, steps } = await walkEast(gm, await placeToken(gm), 400);
      assert.deepEqual([arrived, x, cost, steps.map((step) => step.x)], [true, 400, 15, [200, 300, 400]]);
    },
  },
  {
    id: "movement-terrain",
    async check({ gm }) {
      const { steps } = await walkEast(gm, await placeToken(gm, { regions: [MUD, MUD] }), 400);
      assert.deepEqual([steps[0].difficulty, steps.at(-1).difficulty], [1, 4]);
    },
  },
  {
    id: "movement-walls",
    async check({ gm }) {
      const { arrived, x } = await walkEast(gm, await placeToken(gm, { walls: [{ c: [400, 0, 400, 300] }] }), 600);
      assert.deepEqual([arrived, x], [false, 300]);
    },
  },
  {
    id: "no-levels",
    async check({ gm }) {
      const uuid = await placeToken(gm);
      const named = await gm.evaluate(
        async ({ uuid, mud }) => {
          const token = fromUuidSync(uuid);
          const scene = token.parent;
          const made = [
            ...(await scene.createEmbeddedDocuments("Wall", [{ c: [500, 0, 500, 300] }])),
            ...(await scene.createEmbeddedDocuments("Region", [mud])),
          ];
          const [{ id: level }] = await scene.createEmbeddedDocuments("Level", [{ name: "Loft" }]);
          await token.update({ level });
          await scene.view({ level });
          return made.map(({ levels }) => levels.size);
        },
        { uuid, mud: MUD },
      );
      const { x, steps } = await walkEast(gm, uuid, 700);
      assert.deepEqual([named, x, steps.at(-1).difficulty], [[0, 0], 400, 2]);
    },
  },
];
