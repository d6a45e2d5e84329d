import assert from "node:assert/strict";
import type { Check } from "./fixtures.ts";

export const userChecks: Check[] = [
  {
    id: "player-combat-writes",
    async check({ gm, player }) {
      const id = await gm.evaluate(async () => (await Combat.create({})).id);
      const round = await player.evaluate(async (id) => {
        while (!game.combats.has(id)) await new Promise((resolve) => setTimeout(resolve, 10));
        const combat = game.combats.get(id);
        await combat.update({ round: 1, "flags.world.check": true }).catch(() => null);
        return combat.round;
      }, id);
      assert.equal(round, 0);
    },
  },
  {
    id: "query-sender",
    async check({ gm, player }) {
      const register = () => {
        CONFIG.queries["check.sender"] = async ({ fail }, { user }) =>
          fail ? Promise.reject(new Error("No")) : user.id;
        return game.userId;
      };
      const [gmId, playerId] = [await gm.evaluate(register), await player.evaluate(register)];
      const seen = await player.evaluate(async (gmId) => {
        const ask = (fail) => game.users.get(gmId).query("check.sender", { fail }, { timeout: 5000 });
        return [await ask(false), await ask(true).catch(() => "rejected")];
      }, gmId);
      for (const seat of [gm, player]) await seat.evaluate(() => delete CONFIG.queries["check.sender"]);
      assert.deepEqual(seen, [playerId, "rejected"]);
    },
  },
  {
    id: "query-tabs",
    async check({ gm, player, playerTab }) {
      const second = await playerTab();
      const register = () => {
        globalThis.heardQuery = new Promise((heard) => {
          CONFIG.queries["check.tabs"] = () => heard(true);
          setTimeout(heard, 20_000, false);
        });
        return game.userId;
      };
      try {
        for (const seat of [gm, second]) await seat.evaluate(register);
        const id = await player.evaluate(register);
        await gm.evaluate((id) => game.users.get(id).query("check.tabs", {}, { timeout: 5000 }), id);
        for (const tab of [player, second]) assert.ok(await tab.evaluate(() => globalThis.heardQuery));
      } finally {
        await second.close();
      }
    },
  },
  {
    id: "query-timeout",
    async check({ gm, player }) {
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
    },
  },
  {
    id: "whispered-rolls",
    async check({ gm, player }) {
      const id = await gm.evaluate(async () => {
        const rolls = [await new Roll("1d6").evaluate()];
        return (await ChatMessage.create({ rolls, whisper: [game.userId] })).id;
      });
      const seen = await player.evaluate(async (id) => {
        while (!game.messages.has(id)) await new Promise((resolve) => setTimeout(resolve, 10));
        return [game.messages.get(id).visible, game.messages.get(id).isContentVisible];
      }, id);
      assert.deepEqual(seen, [true, false]);
    },
  },
  {
    id: "macro-rights",
    async check({ gm, player }) {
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
    },
  },
];
