import type { Page } from "playwright-core";
import { clearScreen, inspect, sidebarTab } from "../screen.ts";
import { press, type WindowRoute } from "./setup.ts";

const STAT_BLOCK = "Goblin: AC 6; MV 6; HD 1-1; #AT 1; Dmg 1-6; SA ambush; ML 10; XP 15";

async function pressInDirectory(page: Page, label: string): Promise<void> {
  const name = await page.evaluate((key) => game.i18n.localize(key), label);
  await (await sidebarTab(page, "actors")).getByRole("button", { name }).click();
}

/** The card that a new world begins with, posted again if it has gone. */
async function pressOnWelcomeCard(gm: Page, button: string): Promise<void> {
  await gm.evaluate(async (_id) => {
    if (!game.messages.has(_id)) await ChatMessage.implementation.create({ _id, content: _id }, { keepId: true });
  }, "speedFactorHello");
  await press(await sidebarTab(gm, "chat"), `[data-welcome="${button}"]`);
}

/** Runs inside a client. */
async function hasStarter(): Promise<boolean> {
  const [adventure] = await game.packs.get(`${game.system.id}.starter`).getDocuments();
  const contents = adventure.toObject();
  const kinds = ["scenes", "actors", "journal", "tables", "macros", "folders"];
  return kinds.some((kind) => contents[kind].some(({ _id }) => game[kind].has(_id)));
}

export const SIDEBAR_WINDOWS: WindowRoute[] = [
  {
    name: "creator",
    shows: ".sf-creator",
    async open(gm) {
      await pressInDirectory(gm, "SF.Creation.open");
      const creator = gm.locator(".sf-creator");
      await press(creator, '[data-choice="method"]');
      await press(creator, "#sf-next");
    },
  },
  { name: "randomCharacter", open: (gm) => pressInDirectory(gm, "SF.Creation.Random.open") },
  {
    name: "importer",
    shows: ".sf-importer:has(article)",
    async open(gm) {
      await pressInDirectory(gm, "SF.Importer.open");
      await gm.locator(".sf-importer textarea").fill(STAT_BLOCK);
    },
  },
  { name: "party", shows: ".sf-party", seat: "player", open: (player) => pressInDirectory(player, "SF.Party.open") },
  { name: "rules", shows: ".sf-rules", open: (gm) => pressOnWelcomeCard(gm, "rules") },
  {
    name: "rules menu",
    shows: ".sf-rules",
    seat: "player",
    // What the button in Foundry's settings window does.
    open: (player) =>
      player.evaluate(async () => {
        const { type: RulesPage } = game.settings.menus.get(`${game.system.id}.rulesPage`);
        await new RulesPage().render({ force: true });
      }),
  },
  {
    name: "handOut",
    async open(gm) {
      // The GM's own copy of the adventure is never imported over.
      if (!(await gm.evaluate(hasStarter))) {
        await pressOnWelcomeCard(gm, "play");
        await gm.locator(".sf-party").waitFor();
        await gm.locator('#chat [data-welcome="play"]:enabled').waitFor();
        await inspect(gm.locator(".sf-party"));
        await clearScreen(gm);
      }
      await pressOnWelcomeCard(gm, "handOut");
    },
  },
];
