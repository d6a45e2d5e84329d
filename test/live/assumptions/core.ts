/** One check for each entry of tools/host/assumptions.ts. They use only Foundry's public API, so they can run in it. */
import assert from "node:assert/strict";
import { adventureChecks } from "./core-adventures.ts";
import { batchChecks } from "./core-batches.ts";
import { macroChecks } from "./core-macros.ts";
import { type Check, placeToken, tidy, walkEast } from "./core-support.ts";
import { upgradeChecks } from "./core-upgrades.ts";

const documents = [
  tidy("dotted-keys-expand", async ({ gm }) => {
    const flags = await gm.evaluate(async () => {
      const message = await ChatMessage.create({ content: "dots", flags: { world: { made: [{ "a.b": 1 }] } } });
      await message.update({ "flags.world.changed": [{ "c.d": 2 }] });
      return message.flags.world;
    });
    assert.deepEqual(flags, { made: [{ a: { b: 1 } }], changed: [{ c: { d: 2 } }] });
  }),

  tidy("arrays-replace", async ({ gm }) => {
    const list = await gm.evaluate(() => {
      const { ArrayField, NumberField } = foundry.data.fields;
      const Model = class extends foundry.abstract.DataModel {};
      Model.defineSchema = () => ({ list: new ArrayField(new NumberField()) });
      const model = new Model({ list: [1, 2, 3] });
      model.updateSource({ "list.0": 9 });
      return model.list;
    });
    assert.deepEqual(list, [9]);
  }),

  tidy("cleaning", async ({ gm }) => {
    const seen = await gm.evaluate(() => {
      const { NumberField, StringField } = foundry.data.fields;
      const Model = class extends foundry.abstract.DataModel {};
      Model.defineSchema = () => ({
        count: new NumberField({ required: true, nullable: false, integer: true, min: 0, max: 9, initial: 4 }),
        side: new StringField({ required: true, choices: ["left", "right"], initial: "left" }),
      });
      const counts = ["2.6", 50, -1, null].map((count) => new Model({ count }).count);
      try {
        return [counts, new Model({ side: "up" }).side];
      } catch {
        return [counts, "invalid"];
      }
    });
    assert.deepEqual(seen, [[3, 9, 0, 4], "invalid"]);
  }),

  tidy("field-failure", async ({ gm }) => {
    const message = await gm.evaluate(() => {
      const validate = () => {
        throw new Error("Not like that");
      };
      return new foundry.data.fields.StringField({ validate }).validate("text", { strict: false }).message;
    });
    assert.equal(message, "Not like that");
  }),

  tidy("effect-changes", async ({ gm }) => {
    const value = await gm.evaluate(async () => {
      const key = "flags.world.count";
      const changes = [
        { key, type: "add", value: "1" },
        { key, type: "multiply", value: "3" },
      ];
      const effects = [{ name: "Boost", system: { changes } }];
      const actor = await Actor.create({ name: "Check", type: "monster", flags: { world: { count: 2 } }, effects });
      return actor.flags.world.count;
    });
    assert.equal(value, 7);
  }),

  tidy("creator-owns", async ({ gm }) => {
    const level = await gm.evaluate(
      async () => (await Actor.create({ name: "Check", type: "monster" })).ownership[game.userId],
    );
    assert.equal(level, 3);
  }),

  tidy("embedded-ids", async ({ gm }) => {
    const [packed, imported] = await gm.evaluate(async () => {
      const pack = game.packs.get(`${game.system.id}.monsters`);
      const source = (await pack.getDocuments()).find(({ items }) => items.size > 0);
      const actor = await game.actors.importFromCompendium(pack, source.id);
      return [source, actor].map(({ items }) => [...items.keys()].sort());
    });
    assert.deepEqual(imported, packed);
  }),

  tidy("server-time", async ({ gm }) => {
    const years = await gm.evaluate(() => game.time.serverTime / (365 * 24 * 3600 * 1000));
    assert.ok(years >= 0 && years < 10);
  }),

  tidy("default-level", async ({ gm }) => {
    const seen = await gm.evaluate(
      (uuid) => {
        const { parent, level } = fromUuidSync(uuid);
        return [parent.levels.size, parent.levels.has(level)];
      },
      await placeToken(gm),
    );
    assert.deepEqual(seen, [1, true]);
  }),
];

const users = [
  tidy("player-combat-writes", async ({ gm, player }) => {
    const id = await gm.evaluate(async () => (await Combat.create({})).id);
    const round = await player.evaluate(async (id) => {
      while (!game.combats.has(id)) await new Promise((resolve) => setTimeout(resolve, 10));
      const combat = game.combats.get(id);
      await combat.update({ round: 1, "flags.world.check": true }).catch(() => null);
      return combat.round;
    }, id);
    assert.equal(round, 0);
  }),

  tidy("query-sender", async ({ gm, player }) => {
    const register = () => {
      CONFIG.queries["check.sender"] = async ({ fail }, { user }) => (fail ? Promise.reject(new Error("No")) : user.id);
      return game.userId;
    };
    const [gmId, playerId] = [await gm.evaluate(register), await player.evaluate(register)];
    const seen = await player.evaluate(async (gmId) => {
      const ask = (fail) => game.users.get(gmId).query("check.sender", { fail }, { timeout: 5000 });
      return [await ask(false), await ask(true).catch(() => "rejected")];
    }, gmId);
    for (const seat of [gm, player]) await seat.evaluate(() => delete CONFIG.queries["check.sender"]);
    assert.deepEqual(seen, [playerId, "rejected"]);
  }),

  tidy("query-timeout", async ({ gm, player }) => {
    const register = () => {
      globalThis.slowQuery = new Promise((finished) => {
        CONFIG.queries["check.slow"] = () =>
          new Promise((resolve) => setTimeout(resolve, 600)).then(() => finished(true));
      });
      return game.userId;
    };
    const gmId = await gm.evaluate(register);
    await player.evaluate(register);
    const outcome = await player.evaluate(
      (gmId) =>
        game.users
          .get(gmId)
          .query("check.slow", {}, { timeout: 200 })
          .catch(() => "rejected"),
      gmId,
    );
    const finished = await gm.evaluate(() => globalThis.slowQuery);
    for (const seat of [gm, player])
      await seat.evaluate(() => delete CONFIG.queries["check.slow"] && delete globalThis.slowQuery);
    assert.deepEqual([outcome, finished], ["rejected", true]);
  }),

  tidy("whispered-rolls", async ({ gm, player }) => {
    const id = await gm.evaluate(async () => {
      const rolls = [await new Roll("1d6").evaluate()];
      return (await ChatMessage.create({ rolls, whisper: [game.userId] })).id;
    });
    const seen = await player.evaluate(async (id) => {
      while (!game.messages.has(id)) await new Promise((resolve) => setTimeout(resolve, 10));
      return [game.messages.get(id).visible, game.messages.get(id).isContentVisible];
    }, id);
    assert.deepEqual(seen, [true, false]);
  }),
];

const movement = [
  tidy("movement-waypoints", async ({ gm }) => {
    const { arrived, x, cost, steps } = await walkEast(gm, await placeToken(gm), 400);
    assert.deepEqual([arrived, x, cost, steps.map((step) => step.x)], [true, 400, 15, [200, 300, 400]]);
  }),

  tidy("movement-terrain", async ({ gm }) => {
    const mud = {
      name: "Mud",
      shapes: [{ type: "rectangle", x: 300, y: 0, width: 300, height: 300 }],
      behaviors: [{ type: "modifyMovementCost", system: { difficulties: { walk: 2 } } }],
    };
    const { steps } = await walkEast(gm, await placeToken(gm, { regions: [mud, mud] }), 400);
    assert.deepEqual([steps[0].difficulty, steps.at(-1).difficulty], [1, 4]);
  }),

  tidy("movement-walls", async ({ gm }) => {
    const { arrived, x } = await walkEast(gm, await placeToken(gm, { walls: [{ c: [400, 0, 400, 300] }] }), 600);
    assert.deepEqual([arrived, x], [false, 300]);
  }),
];

export const checks: Check[] = [
  ...batchChecks,
  ...documents,
  ...users,
  ...movement,
  ...macroChecks,
  ...adventureChecks,
  ...upgradeChecks,
];
