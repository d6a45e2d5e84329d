import type { Browser, Page } from "playwright-core";
import { launchChromium } from "../chromium.ts";
import { messageOf, Problem, withinSeconds } from "../errors.ts";
import { readManifest } from "../manifest.ts";
import { ROOT } from "../paths.ts";
import type { Seat, TestTable } from "../test-table.ts";
import { whoAmI } from "./in-client.ts";
import { Interrupt } from "./interrupt.ts";
import { anotherTab, join, untilReady, type Login } from "./join.ts";
import { backUpWorld, OWN_NAME, prepareWorld, restoreWorld, type WorldBackup } from "./world.ts";

export interface LiveSettings {
  url: string;
  gm: Login;
  player: Login;
}

export interface LiveTable extends TestTable {
  gm: Page;
  player: Page;
  /** Each check goes through this, which is where an interrupted run stops. */
  unlessInterrupted: <Result>(check: Promise<Result>) => Promise<Result>;
}

const RESTORE_SECONDS = 300;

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

async function logIn(browser: Browser, settings: LiveSettings, interrupt: Interrupt): Promise<LiveTable> {
  const errors: string[] = [];
  const gm = await join(browser, settings.url, settings.gm, errors);
  const player = await join(browser, settings.url, settings.player, errors);
  await checkSeats(gm, player);
  const reload = async (): Promise<void> => {
    for (const page of [gm, player]) {
      await page.reload();
      await untilReady(page);
    }
  };
  return {
    gm,
    player,
    reload,
    takeErrors: () => errors.splice(0),
    unlessInterrupted: (check) => interrupt.hold(check),
  };
}

/** From a fresh tab, since only closing the old ones stops a check that has hung or been interrupted. */
async function clearUp({ gm, player }: LiveTable, backup: WorldBackup): Promise<void> {
  try {
    await Promise.all([gm.close(), player.close()]);
    await withinSeconds(RESTORE_SECONDS, restoreWorld(await anotherTab(gm), backup));
  } catch (error) {
    throw new Problem(`The world was not put back: ${messageOf(error)} Look for what is left in "${OWN_NAME}".`);
  }
}

/** Calls `use` with a GM's and a player's page in a running world, and puts the world back however the run ends. */
export async function withLiveTable(settings: LiveSettings, use: (table: LiveTable) => Promise<void>): Promise<void> {
  const browser = await launchChromium({ handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false });
  const interrupt = new Interrupt();
  try {
    const table = await interrupt.race(logIn(browser, settings, interrupt));
    const backup = await backUpWorld(table.gm);
    try {
      await interrupt.race(prepareWorld(table.gm, backup).then(() => use(table)));
    } finally {
      await clearUp(table, backup);
    }
  } finally {
    await browser.close();
    interrupt.release();
  }
}
