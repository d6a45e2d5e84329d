import assert from "node:assert/strict";
import { OWN_NAME } from "../../../../tools/live/world.ts";
import { type Check, showToken } from "./fixtures.ts";

export const sidebarChecks: Check[] = [
  {
    id: "tracker-parts",
    async check({ gm }) {
      await showToken(gm);
      const ids = await gm.evaluate(async () => {
        const [{ id: tokenId, actorId }] = canvas.scene.tokens;
        const combatants = [{ tokenId, actorId, sceneId: canvas.scene.id }];
        const made = await Combat.implementation.createDocuments([{ combatants }, {}]);
        await made[1].activate();
        return made.map(({ id }) => id);
      });
      await gm.dispatchEvent(`#combat [data-action="cycleCombat"][data-combat-id="${ids[0]}"]`, "click");
      await gm.waitForFunction((id) => ui.combat.viewed?.id === id, ids[0]);
      await gm.evaluate(async (_id) => {
        await ui.combat.render({ renderContext: "updateCombat", renderData: [{ _id, turn: 0 }] });
      }, ids[0]);
      await gm.dispatchEvent("#combat .combatant", "dblclick");
      await gm.waitForFunction(() => canvas.tokens.placeables[0].actor.sheet.rendered);
      await gm.evaluate(async () => void (await canvas.tokens.placeables[0].actor.sheet.close()));
    },
  },
  {
    id: "tracker-popout",
    async check({ gm }) {
      const popout = await gm.evaluateHandle(() => ui.combat.renderPopout());
      const rendered = await popout.evaluate(async (app) => {
        const seen: unknown[] = [];
        const hook = Hooks.on("renderCombatTracker", (tracker) => void seen.push(tracker));
        await ui.combat.render();
        const marked = app.element.classList.contains("sidebar-popout");
        // Closing waits for a render that is under way.
        await app.close();
        Hooks.off("renderCombatTracker", hook);
        return marked && seen.includes(app);
      });
      assert.ok(rendered);
    },
  },
  {
    id: "message-markup",
    async check({ gm }) {
      const id = await gm.evaluate(
        async (content) => (await ChatMessage.implementation.create({ content })).id,
        OWN_NAME,
      );
      const row = gm.locator(`#chat li.chat-message[data-message-id="${id}"]`);
      assert.equal((await row.locator("> .message-content").textContent())?.trim(), OWN_NAME);
      assert.equal(await row.locator("> .message-header").count(), 1);
    },
  },
];
