import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { withinSeconds } from "../../tools/command.ts";
import type { LiveTable } from "../../tools/live/table.ts";
import { readManifest } from "../../tools/manifest.ts";
import { ROOT } from "../../tools/paths.ts";
import { playFile } from "../../tools/scenario/play.ts";
import type { Tally } from "../../tools/tally.ts";
import { createBlank, deleteAll, openPack, openRulesPage, openSheets } from "./sheets.ts";

const CHECK_SECONDS = 600;

function filesIn(folder: string, extension: string): string[] {
  const names = readdirSync(path.join(ROOT, folder)).filter((name) => name.endsWith(extension));
  return names.sort().map((name) => path.join(ROOT, folder, name));
}

/** A file of assumptions exports its checks as an array, under any name. */
export async function assumptionChecks() {
  const files = filesIn("test/live/assumptions", ".ts");
  const modules = await Promise.all(files.map((file) => import(pathToFileURL(file).href)));
  return modules.flatMap((module) => Object.values(module).filter(Array.isArray).flat()).filter((each) => each.check);
}

async function openBlank({ gm, player, pages }: LiveTable, kind: object): Promise<void> {
  const { shown, made } = await gm.evaluate(createBlank, kind);
  try {
    await gm.evaluate(openSheets, shown);
    await pages.player.waitForFunction((uuid) => Boolean(fromUuidSync(uuid)), shown[0]);
    await player.evaluate(openSheets, shown);
  } finally {
    await gm.evaluate(deleteAll, made);
  }
}

/** `wanted` picks checks by name. */
export async function runSuite(table: LiveTable, tally: Tally, wanted = (_name: string) => true): Promise<void> {
  const check = async (name: string, run: () => Promise<unknown>) => {
    if (!wanted(name)) return;
    await tally.check(name, async () => {
      try {
        const remark = await withinSeconds(CHECK_SECONDS, run());
        const errors = table.takeErrors();
        assert.ok(errors.length === 0, errors.join("; "));
        return remark;
      } finally {
        // Or they would be blamed on the next check.
        table.takeErrors();
      }
    });
  };

  await check("clean load", async () => {
    for (const seat of [table.gm, table.player])
      assert.ok(await seat.evaluate(() => Boolean(game.system.api)), "no API");
  });
  const { packs, documentTypes } = readManifest(ROOT);
  for (const { name } of packs) await check(`pack ${name}`, () => table.gm.evaluate(openPack, name));
  for (const documentName of ["Actor", "Item"]) {
    for (const type of Object.keys(documentTypes[documentName])) {
      await check(`sheet ${type}`, () => openBlank(table, { documentName, type }));
    }
  }
  await check("sheet rules", () => table.gm.evaluate(openRulesPage));
  for (const file of filesIn("test/scenarios", ".yaml")) {
    await check(`scenario ${path.basename(file)}`, () => playFile(table, file));
  }
  for (const assumption of await assumptionChecks()) {
    await check(`assumption ${assumption.id}`, async () => {
      await assumption.check(table.pages);
      // Many provoke a refusal, which Foundry logs as an error.
      table.takeErrors();
    });
  }
}
