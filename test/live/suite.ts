import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import path from "node:path";
import { withinSeconds } from "../../tools/errors.ts";
import { anotherTab } from "../../tools/live/join.ts";
import type { LiveTable } from "../../tools/live/table.ts";
import { tidily } from "../../tools/live/world.ts";
import { readManifest } from "../../tools/manifest.ts";
import { ROOT } from "../../tools/paths.ts";
import { playFile } from "../../tools/scenario/play.ts";
import type { Tally } from "../../tools/tally.ts";
import { checks as coreChecks } from "./assumptions/core.ts";
import { checks as interfaceChecks } from "./assumptions/interface.ts";
import { clearScreen } from "./screen.ts";
import { openBlank, openPack } from "./sheets.ts";
import { openAll, WINDOWS } from "./windows/open-all.ts";

const CHECK_SECONDS = 600;
const SCENARIOS = path.join(ROOT, "test/scenarios");

export interface Check {
  name: string;
  /** Fails by throwing, or by an error on either page. Text that it returns is printed. */
  run: (table: LiveTable) => Promise<unknown>;
}

const { packs, documentTypes, version } = readManifest(ROOT);

async function cleanLoad({ gm, player }: LiveTable): Promise<string> {
  for (const page of [gm, player]) {
    assert.ok(await page.evaluate(() => Boolean(game.system.api)), "The system did not start");
    const installed = await page.evaluate(() => game.system.version);
    assert.equal(installed, version, `Foundry has version ${installed} of the system, and this is ${version}`);
  }
  return `Foundry ${await gm.evaluate(() => game.version)}`;
}

export const CHECKS: Check[] = [
  { name: "clean load", run: cleanLoad },
  ...packs.map(({ name }) => ({ name: `pack ${name}`, run: ({ gm }) => openPack(gm, name) })),
  ...["Actor", "Item"].flatMap((documentName) =>
    Object.keys(documentTypes[documentName]).map((type) => ({
      name: `sheet ${type}`,
      run: (table) => openBlank(table, documentName, type),
    })),
  ),
  ...Object.entries(WINDOWS).map(([name, routes]) => ({
    name: `windows ${name}`,
    run: (table) => openAll(table, routes),
  })),
  ...readdirSync(SCENARIOS)
    .filter((file) => file.endsWith(".yaml"))
    .sort()
    .map((file) => ({ name: `scenario ${file}`, run: (table) => playFile(table, path.join(SCENARIOS, file)) })),
  ...[...coreChecks, ...interfaceChecks].map(({ id, check }) => ({
    name: `assumption ${id}`,
    async run({ gm, player, takeErrors }) {
      await check({ gm, player, playerTab: () => anotherTab(player) });
      // Many provoke a refusal, which Foundry logs as an error.
      takeErrors();
    },
  })),
];

async function runAlone(table: LiveTable, { run }: Check): Promise<unknown> {
  try {
    await Promise.all([table.gm, table.player].map(clearScreen));
    const remark = await tidily(table, () => withinSeconds(CHECK_SECONDS, run(table)));
    const errors = table.takeErrors();
    assert.ok(errors.length === 0, errors.join("; "));
    return remark;
  } finally {
    // Or they would be blamed on the next check.
    table.takeErrors();
  }
}

export async function runSuite(table: LiveTable, tally: Tally, checks: Check[]): Promise<void> {
  for (const check of checks) await tally.check(check.name, () => table.unlessInterrupted(runAlone(table, check)));
}
