import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { messageOf } from "../../tools/errors.ts";
import type { LiveTable } from "../../tools/live/table.ts";
import { OWN_NAME } from "../../tools/live/world.ts";
import { inspect, sheetOf } from "./screen.ts";

const OUR_SHEETS = ["Actor", "Item", "ActiveEffect"];

async function readSheet(page: Page, uuid: string): Promise<void> {
  const sheet = await sheetOf(page, uuid);
  if (OUR_SHEETS.includes(uuid.split(".").at(-2))) {
    assert.ok(await sheet.evaluate((root) => root.matches(".speed-factor")), `${uuid} has another's sheet`);
    await inspect(sheet).catch((error) => assert.fail(`${uuid}: ${messageOf(error)}`));
  }
  await sheet.evaluate(async ({ id }) => void (await foundry.applications.instances.get(id).close({ animate: false })));
}

/** Runs inside a client. Loads a whole pack, and returns its size and one entry of each type from each folder. */
async function loadPack(name: string): Promise<{ size: number; sample: string[] }> {
  const pack = game.packs.get(`${game.system.id}.${name}`);
  const entries = await pack.getDocuments();
  if (entries.length === 0 || entries.length !== pack.index.size) {
    throw new Error(`${entries.length} of its ${pack.index.size} entries loaded`);
  }
  // The practice table draws a tile for any of core's pictures, so only Foundry can tell that one is missing.
  const pictures = new Set(JSON.stringify(entries.map((entry) => entry.toObject())).match(/(?<=")icons\/[^"\\]+/g));
  for (const path of pictures) {
    if (!(await fetch(path, { method: "HEAD" })).ok) throw new Error(`There is no picture ${path}`);
  }
  const sample = new Map(entries.map((entry) => [`${entry.type} ${entry._source.folder}`, entry.uuid]));
  return { size: entries.length, sample: [...sample.values()] };
}

export async function openPack(gm: Page, name: string): Promise<string> {
  const { size, sample } = await gm.evaluate(loadPack, name);
  for (const uuid of sample) await readSheet(gm, uuid);
  return `${size} loaded, ${sample.length} opened`;
}

/** Opens a blank document and an effect on it, as the GM and as a player who may only observe it. */
export async function openBlank({ gm, player }: LiveTable, documentName: string, type: string): Promise<void> {
  const effects = type === "party" ? [] : [{ name: OWN_NAME }];
  const uuids = await gm.evaluate(
    async ({ documentName, data }) => {
      const blank = await CONFIG[documentName].documentClass.create(data);
      return [blank, ...blank.effects].map(({ uuid }) => uuid);
    },
    { documentName, data: { name: OWN_NAME, type, effects, ownership: { default: 2 } } },
  );
  for (const page of [gm, player]) for (const uuid of uuids) await readSheet(page, uuid);
}
