import assert from "node:assert/strict";
import path from "node:path";
import type { Locator, Page } from "playwright-core";
import { messageOf } from "../../../tools/errors.ts";
import type { LiveTable } from "../../../tools/live/table.ts";
import { ROOT } from "../../../tools/paths.ts";
import { clearScreen, inspect } from "../screen.ts";
import { type Uuids, setUp, type WindowRoute } from "./setup.ts";
import { CHARACTER_WINDOWS } from "./character.ts";
import { FIGHT_WINDOWS } from "./fight.ts";
import { PARTY_WINDOWS } from "./party.ts";
import { SIDEBAR_WINDOWS } from "./sidebar.ts";

const PICTURES = path.join(ROOT, "test-results/live");

export const WINDOWS = {
  sidebar: SIDEBAR_WINDOWS,
  character: CHARACTER_WINDOWS,
  party: PARTY_WINDOWS,
  fight: FIGHT_WINDOWS,
};

async function windowOf(page: Page, { name, shows }: WindowRoute): Promise<Locator> {
  if (shows) return page.locator(shows);
  const title = await page.evaluate((key) => game.i18n.localize(key), `SF.Dialog.Title.${name}`);
  return page.locator(".sf-dialog", { has: page.locator(".window-title").getByText(title, { exact: true }) });
}

async function openOne(table: LiveTable, uuids: Uuids, route: WindowRoute): Promise<void> {
  const page = table[route.seat ?? "gm"];
  await Promise.all([table.gm, table.player].map(clearScreen));
  await route.open(page, uuids, table);
  const shown = await windowOf(page, route);
  await shown.waitFor();
  await inspect(shown);
  // Only a person can tell how Foundry's own styles look under ours.
  await page.screenshot({ path: path.join(PICTURES, `${route.name.replaceAll(" ", "-")}.png`) });
}

/** Opens each window in turn, and goes on after a failure. */
export async function openAll(table: LiveTable, routes: WindowRoute[]): Promise<string> {
  const uuids = await setUp(table);
  const faults = [];
  for (const route of routes) {
    const failure = await openOne(table, uuids, route).then(
      () => [],
      (error) => [messageOf(error)],
    );
    faults.push(...[...table.takeErrors(), ...failure].map((fault) => `${route.name}: ${fault}`));
  }
  assert.ok(faults.length === 0, faults.join("; "));
  return `${routes.length} opened`;
}
