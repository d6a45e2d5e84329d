import type { Page } from "playwright-core";
import { clearScreen, sidebarTab } from "../screen.ts";
import { action, press, type WindowRoute } from "./setup.ts";

function inTracker(...selectors: string[]): (page: Page) => Promise<void> {
  return async (page) => {
    for (const selector of selectors) await press(await sidebarTab(page, "combat"), selector);
  };
}

/** Begins the fight, and goes on to the fighter's turn, with an orc beside her. Runs inside the GM's client. */
async function giveTurn({ fighter, orc }): Promise<void> {
  const { api } = game.system;
  const own = game.scenes.active.tokens.find(({ actor }) => actor.uuid === fighter);
  await fromUuidSync(orc).update({ x: own.x + own.parent.grid.size, y: own.y });
  await api.start();
  await api.initiative({ faces: { party: 1, foes: 10 } });
  while (api.fight().phase === "turns" && !api.fight().acting.includes(own.uuid)) await game.combat.nextTurn();
}

/** One fight from its muster to its spoils, so each goes on from where the one before it stopped. */
export const FIGHT_WINDOWS: WindowRoute[] = [
  { name: "ask", open: inTracker(action("askParty")) },
  { name: "newSide", open: inTracker(`${action("editSide")}:not([data-side])`) },
  { name: "side", open: inTracker(`${action("editSide")}[data-side]`) },
  { name: "leaders", open: inTracker(action("leaders")) },
  { name: "surprise", open: inTracker(action("start")) },
  {
    name: "tracker",
    shows: "#combat:has(.combatant.active)",
    async open(gm, uuids) {
      await gm.evaluate(giveTurn, uuids);
      await sidebarTab(gm, "combat");
    },
  },
  { name: "cards", shows: "#chat .sf-card >> nth=-1", open: (gm) => sidebarTab(gm, "chat") },
  { name: "morale", open: inTracker(action("morale")) },
  { name: "correct", open: inTracker(action("correct")) },
  { name: "ready", seat: "player", open: inTracker(action("menu"), `[data-request*='"action":"ready"']`) },
  {
    name: "opportunity",
    shows: "#speed-factor-reaction",
    open: (_gm, { fighter }, { player }) =>
      player.evaluate((fighter) => {
        const token = game.scenes.active.tokens.find(({ actor }) => actor.uuid === fighter);
        void token.move([{ x: token.x - token.parent.grid.size, y: token.y }], { method: "dragging" });
      }, fighter),
  },
  {
    name: "loot",
    async open(gm, { orc }, { player }) {
      const id = await gm.evaluate(async (who) => {
        const { api } = game.system;
        // On a slow machine the offer may have lapsed already.
        if (api.fight().prompt) await api.react({ who, attack: false });
        await fromUuidSync(who).actor.update({ "system.hp.value": 0 });
        await api.idle();
        return game.combat.id;
      }, orc);
      await player.evaluate(() => game.system.api.idle());
      await inTracker(action("endCombat"))(gm);
      await press(gm.locator("dialog.application"), action("yes"));
      await gm.waitForFunction((id) => !game.combats.has(id), id);
      await clearScreen(gm);
      const name = await gm.evaluate(() => game.i18n.localize("SF.Offer.loot"));
      await (await sidebarTab(gm, "chat")).getByRole("button", { name, exact: true }).last().click();
    },
  },
];
