import { mkdir } from "node:fs/promises";
import path from "node:path";
import type { Page } from "playwright-core";
import { launchChromium } from "../../tools/chromium.ts";
import type { Store } from "../../tools/host/server/store.ts";
import { servePractice } from "../../tools/practice/serve.ts";

const ROOT = path.resolve(import.meta.dirname, "../..");
const VIEWPORT = { width: 1440, height: 900 };
const PATIENCE_MS = 30_000;

export interface PracticeTable {
  url: string;
  store: Store;
  gm: Page;
  player: Page;
  /** Seats a user in a browser context of their own. */
  join(name: string): Promise<Page>;
  /** Page errors and console errors so far. A test that provokes one takes it out of this list. */
  errors: string[];
  /** Stops everything, then throws if any page had an error. */
  close(): Promise<void>;
}

/** Logs in by the steps that Foundry's own join screen takes too. */
export async function joinGame(page: Page, url: string, name: string): Promise<void> {
  await page.goto(`${url}/join`);
  await page.locator('select[name="userid"]').selectOption({ label: name });
  await page.locator('button[name="join"]').click();
  await page.waitForFunction("globalThis.game?.ready === true");
}

/**
 * A test clicks faster than anyone can think, so two clicks in one place would be a double click. Each `click` therefore
 * brings the pointer from elsewhere, as a hand with a new intent does. `dblclick` and `page.mouse` are left as they are.
 */
function aimEachClick(page: Page): void {
  const frame = page.mainFrame();
  const click = frame.click.bind(frame);
  frame.click = async (selector, options) => {
    await page.mouse.move(0, 0);
    await click(selector, options);
  };
}

export async function openPractice({
  ready = false,
  welcome = false,
  dist = process.env.SF_DIST ?? path.join(ROOT, "dist"),
} = {}): Promise<PracticeTable> {
  const server = await servePractice({ dist, port: 0, ready, welcome });
  const browser = await launchChromium().catch(async (error: unknown) => {
    await server.close();
    throw error;
  });
  const errors: string[] = [];

  async function join(name: string): Promise<Page> {
    const page = await browser.newPage({ viewport: VIEWPORT });
    // tsx wraps named functions in this helper, which a function sent to the page would otherwise miss.
    await page.addInitScript("globalThis.__name = (named) => named");
    aimEachClick(page);
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => errors.push(`${name}: ${error.stack ?? error.message}`));
    page.on("console", (message) => {
      if (message.type() === "error") errors.push(`${name}: ${message.text()} (${message.location().url})`);
    });
    await joinGame(page, server.url, name);
    return page;
  }

  async function close(): Promise<void> {
    await browser.close();
    await server.close();
    if (errors.length > 0) throw new Error(`The practice table had errors:\n${[...new Set(errors)].join("\n")}`);
  }

  try {
    const gm = await join("Gamemaster");
    const player = await join("Player");
    return {
      url: server.url,
      get store() {
        return server.store;
      },
      gm,
      player,
      join,
      errors,
      close,
    };
  } catch (error) {
    // A page's own error says more than the timeout that it caused, so it is thrown first.
    await close();
    throw error;
  }
}

/** Writes test-results/NAME.png and returns its path. */
export async function screenshot(page: Page, name: string): Promise<string> {
  const file = path.join(ROOT, "test-results", `${name}.png`);
  await mkdir(path.dirname(file), { recursive: true });
  await page.screenshot({ path: file });
  return file;
}

/** Where a token's centre is on the screen, moved by some squares. It uses only calls that Foundry has too. */
export async function tokenPoint(page: Page, name: string, right = 0, down = 0): Promise<{ x: number; y: number }> {
  return page.evaluate(`(async () => {
    const token = canvas.tokens.placeables.find((token) => token.name === ${JSON.stringify(name)});
    if (!token) throw new Error("No token is named " + ${JSON.stringify(name)});
    await token.movementAnimationPromise;
    const { size } = canvas.grid;
    const { x, y } = canvas.clientCoordinatesFromCanvas({ x: token.center.x + ${right} * size, y: token.center.y + ${down} * size });
    return { x, y };
  })()`);
}

/** Drags a token by some squares. `whileHeld` runs before the drop, with the ruler showing. */
export async function dragToken(
  page: Page,
  name: string,
  right: number,
  down: number,
  whileHeld?: () => Promise<unknown>,
): Promise<void> {
  const from = await tokenPoint(page, name);
  const to = await tokenPoint(page, name, right, down);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 8 });
  await whileHeld?.();
  await page.mouse.up();
}
