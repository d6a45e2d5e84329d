import assert from "node:assert/strict";
import { type Check, placeToken } from "./fixtures.ts";

/** Runs in a client. The picture is changed last, so whatever came before it has arrived. */
async function nameOnceUpdated(id: string) {
  for (let tries = 0; tries < 100 && game.actors.get(id)?.img !== "icons/svg/book.svg"; tries++)
    await new Promise((resolve) => setTimeout(resolve, 50));
  return game.actors.get(id).name;
}

export const batchChecks: Check[] = [
  {
    id: "taken-id",
    async check({ gm }) {
      const seen = await gm.evaluate(async () => {
        const { id } = await ChatMessage.create({ content: "first" });
        await ChatMessage.create({ _id: id, content: "second" }, { keepId: true });
        const actor = await Actor.create({ name: "Check", type: "monster", effects: [{ name: "first" }] });
        const twin = { _id: actor.effects.contents[0].id, name: "second" };
        await actor.createEmbeddedDocuments("ActiveEffect", [twin], { keepId: true }).catch(() => null);
        return [game.messages.get(id).content, actor.effects.map(({ name }) => name)];
      });
      assert.deepEqual(seen, ["second", ["first"]]);
    },
  },
  {
    id: "batch-refusal",
    async check({ gm, player }) {
      const [count, id] = await gm.evaluate(async () => {
        const parent = await Actor.create({ name: "Before", type: "monster", effects: [{ name: "first" }] });
        const data = [{ _id: parent.effects.contents[0].id, name: "second" }];
        const written = await foundry.documents.modifyBatch([
          { action: "create", documentName: "ActiveEffect", parent, data, keepId: true },
          { action: "update", documentName: "Actor", updates: [{ _id: parent.id, name: "After" }] },
        ]);
        // The sender may be showing the update, which the server never saved.
        await parent.update({ img: "icons/svg/book.svg" });
        return [written.flat().length, parent.id];
      });
      assert.ok(count < 2);
      assert.equal(await player.evaluate(nameOnceUpdated, id), "Before");
    },
  },
  {
    id: "batch-halfway",
    async check({ gm, player }) {
      const [count, id] = await gm.evaluate(async () => {
        const parent = await Actor.create({ name: "Before", type: "monster", effects: [{ name: "first" }] });
        const ids = [parent.effects.contents[0].id];
        // Each deletion passes the dry run, and the second then finds nothing to delete.
        const written = await foundry.documents.modifyBatch([
          { action: "update", documentName: "Actor", updates: [{ _id: parent.id, name: "After" }] },
          { action: "delete", documentName: "ActiveEffect", parent, ids },
          { action: "delete", documentName: "ActiveEffect", parent, ids: [...ids] },
        ]);
        await parent.update({ img: "icons/svg/book.svg" });
        return [written.flat().length, parent.id];
      });
      assert.deepEqual([count, await player.evaluate(nameOnceUpdated, id)], [2, "After"]);
    },
  },
  {
    id: "batch-user-flags",
    async check({ player }) {
      const seen = await player.evaluate(async () => {
        const key = "flags.speed-factor.check.one";
        const write = async (value) => {
          const updates = [{ _id: game.userId, [key]: value }];
          const written = await foundry.documents.modifyBatch([
            { action: "update", documentName: "User", updates, diff: false, noHook: true },
          ]);
          return [written.flat().length, foundry.utils.getProperty(game.user, key) ?? null];
        };
        return [await write("set"), await write(_del)];
      });
      assert.deepEqual(seen, [
        [1, "set"],
        [1, null],
      ]);
    },
  },
  {
    id: "batch-veto",
    async check({ gm }) {
      const seen = await gm.evaluate(async () => {
        const actors = await Actor.create(["Vetoed", "Same", "Old"].map((name) => ({ name, type: "monster" })));
        Hooks.once("preUpdateActor", () => false);
        const written = await foundry.documents.modifyBatch(
          ["Vetoed", "Same", "Old"].map((name) => ({
            action: "update",
            documentName: "Actor",
            updates: [{ _id: actors.find((actor) => actor.name === name).id, name: name === "Same" ? name : "New" }],
          })),
        );
        return [written.flat().length, actors.map(({ name }) => name).sort()];
      });
      assert.deepEqual(seen, [1, ["New", "Same", "Vetoed"]]);
    },
  },
  {
    id: "batch-options",
    async check({ gm, player }) {
      const uuid = await placeToken(gm);
      await player.evaluate(() => {
        globalThis.heardOption = new Promise((resolve) => {
          Hooks.once("createActiveEffect", (_effect, options) => resolve(options.check ?? "missing"));
        });
      });
      await gm.evaluate(async (uuid) => {
        const parent = fromUuidSync(uuid).actor;
        const data = [{ name: "Dazed" }];
        await foundry.documents.modifyBatch([
          { action: "create", documentName: "ActiveEffect", parent, data, check: 7 },
        ]);
      }, uuid);
      assert.equal(await player.evaluate(() => globalThis.heardOption.finally(() => delete globalThis.heardOption)), 7);
    },
  },
  {
    id: "synthetic-actor",
    async check({ gm }) {
      const seen = await gm.evaluate(
        async (uuid) => {
          const token = fromUuidSync(uuid);
          const { actor, baseActor } = token;
          const updates = [{ _id: actor.id, name: "Changed" }];
          const written = await foundry.documents.modifyBatch([
            { action: "update", documentName: "Actor", parent: token, updates, diff: false },
            { action: "create", documentName: "Item", parent: actor, data: [{ name: "Club", type: "weapon" }] },
            { action: "create", documentName: "ActiveEffect", parent: actor, data: [{ name: "Dazed" }] },
          ]);
          const summary = (one) => [one.name, !!one.items.getName("Club"), !!one.effects.getName("Dazed")];
          const isParent = token.actor.effects.getName("Dazed")?.parent === token.actor;
          return [
            actor.id === baseActor.id,
            written.flat().length >= 3,
            isParent,
            summary(token.actor),
            summary(baseActor),
          ];
        },
        await placeToken(gm),
      );
      assert.deepEqual(seen, [true, true, true, ["Changed", true, true], ["Check", false, false]]);
    },
  },
];
