import assert from "node:assert/strict";
import path from "node:path";
import type { Locator, Page } from "playwright-core";
import { messageOf } from "../../../tools/errors.ts";
import type { LiveTable } from "../../../tools/live/table.ts";
import { ROOT } from "../../../tools/paths.ts";
import { clearScreen, inspect } from "../screen.ts";
import { type Cast, gatherCast, type Stop } from "./cast.ts";
import { CHARACTER_STOPS } from "./character.ts";
import { FIGHT_STOPS } from "./fight.ts";
import { PARTY_STOPS } from "./party.ts";
import { SIDEBAR_STOPS } from "./sidebar.ts";

const PICTURES = path.join(ROOT, "test-results/live");

export const TOURS = { sidebar: SIDEBAR_STOPS, character: CHARACTER_STOPS, party: PARTY_STOPS, fight: FIGHT_STOPS };

async function windowOf(page: Page, { name, shows }: Stop): Promise<Locator> {
  if (shows) return page.locator(shows);
  const title = await page.evaluate((key) => game.i18n.localize(key), `SF.Dialog.Title.${name}`);
  return page.locator(".sf-dialog", { has: page.locator(".window-title").getByText(title, { exact: true }) });
}

async function visit(table: LiveTable, cast: Cast, stop: Stop): Promise<void> {
  const page = table[stop.seat ?? "gm"];
  await Promise.all([table.gm, table.player].map(clearScreen));
  await stop.open(page, cast, table);
  const shown = await windowOf(page, stop);
  await shown.waitFor();
  await inspect(shown);
  // Only a person can tell how Foundry's own styles look under ours.
  await page.screenshot({ path: path.join(PICTURES, `${stop.name.replaceAll(" ", "-")}.png`) });
}

/** Opens each window in turn, and goes on after a failure. */
export async function tour(table: LiveTable, stops: Stop[]): Promise<string> {
  const cast = await gatherCast(table);
  const faults = [];
  for (const stop of stops) {
    const failure = await visit(table, cast, stop).then(
      () => [],
      (error) => [messageOf(error)],
    );
    faults.push(...[...table.takeErrors(), ...failure].map((fault) => `${stop.name}: ${fault}`));
  }
  assert.ok(faults.length === 0, faults.join("; "));
  return `${stops.length} opened`;
}
