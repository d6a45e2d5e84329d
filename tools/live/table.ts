import type { Page } from "playwright-core";
import { launchChromium } from "../chromium.ts";
import { Problem } from "../command.ts";
import { readManifest } from "../manifest.ts";
import { ROOT } from "../paths.ts";
import type { Seat, Table } from "../scenario/table.ts";
import { join, type Login, untilReady } from "./join.ts";
import { borrowWorld, KINDS, markWorld, returnWorld, whoAmI } from "./world.ts";

export interface LiveSettings {
  url: string;
  gm: Login;
  player: Login;
}

export type LiveTable = Table & { pages: { gm: Page; player: Page } };

const NEEDS = `This needs your own licensed Foundry 14, with a spare Speed Factor world launched and nobody logged in.
  FOUNDRY_URL       its address, such as http://localhost:30000
  FOUNDRY_GM        a Gamemaster's name (default Gamemaster), with FOUNDRY_GM_PASSWORD if it has one
  FOUNDRY_PLAYER    a player's name (default Player), with FOUNDRY_PLAYER_PASSWORD if it has one`;

export function liveSettings(env: NodeJS.ProcessEnv): LiveSettings {
  const { FOUNDRY_URL: url } = env;
  if (!url) throw new Problem(`FOUNDRY_URL is not set. ${NEEDS}`);
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) throw new Problem(`FOUNDRY_URL is not a web address. ${NEEDS}`);
  return {
    url: url.replace(/(\/(join|game))?\/*$/, ""),
    gm: { name: env.FOUNDRY_GM || "Gamemaster", password: env.FOUNDRY_GM_PASSWORD },
    player: { name: env.FOUNDRY_PLAYER || "Player", password: env.FOUNDRY_PLAYER_PASSWORD },
  };
}

async function checkSeats(gm: Seat, player: Seat): Promise<void> {
  const [master, guest] = [await gm.evaluate(whoAmI), await player.evaluate(whoAmI)];
  if (master.system !== readManifest(ROOT).id) throw new Problem(`That world runs ${master.system}, not this system.`);
  if (!master.isGM || guest.isGM) throw new Problem("FOUNDRY_GM must be a Gamemaster, and FOUNDRY_PLAYER must not.");
  const others = master.present.filter((name) => name !== master.name && name !== guest.name);
  if (others.length > 0)
    throw new Problem(`Log out ${others.join(", ")} first. Whatever is made during the run is deleted afterwards.`);
}

/** Lends a GM's and a player's page in a running world, and afterwards removes what was made and puts back what was set. */
export async function withLiveTable(settings: LiveSettings, use: (table: LiveTable) => Promise<void>): Promise<void> {
  const browser = await launchChromium();
  try {
    const errors: string[] = [];
    const pages = {
      gm: await join(browser, settings.url, settings.gm, errors),
      player: await join(browser, settings.url, settings.player, errors),
    };
    const { gm, player } = pages as Record<keyof typeof pages, Seat>;
    const reload = async (): Promise<void> => {
      for (const page of Object.values(pages)) {
        await page.reload();
        await untilReady(page);
      }
    };
    await checkSeats(gm, player);
    const bookmark = await gm.evaluate(markWorld, KINDS);
    try {
      await gm.evaluate(borrowWorld);
      await use({ gm, player, pages, reload, takeErrors: () => errors.splice(0) });
    } finally {
      await untilReady(pages.gm);
      await gm.evaluate(returnWorld, bookmark);
    }
  } finally {
    await browser.close();
  }
}
