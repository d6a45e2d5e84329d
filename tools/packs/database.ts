import { existsSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
import { codeOf, Problem } from "../command.ts";
import { withScratch } from "../files.ts";
import type { Pack } from "./compile.ts";

/** Writes the pack into the built system at `system`, and returns how many entries it then finds there. */
export async function writePack(pack: Pack, system: string): Promise<number> {
  const location = path.join(system, pack.path);
  const documents = pack.entries;
  await withScratch(system, async (folder) => {
    for (const document of [...documents, ...pack.folders]) {
      writeFileSync(path.join(folder, `${document._id}.json`), JSON.stringify(document));
    }
    await compilePack(folder, location);
  });
  const database = new ClassicLevel(location);
  const keys = await database.keys().all();
  await database.close();
  const count = keys.filter((key) => /^!(?!folders)\w+!/.test(key)).length;
  if (count !== documents.length) throw new Error(`${pack.name} kept ${count} of ${documents.length} entries.`);
  return count;
}

async function isOpen(location: string): Promise<boolean> {
  if (!existsSync(path.join(location, "LOCK"))) return false;
  const database = new ClassicLevel(location, { createIfMissing: false });
  try {
    await database.open();
    await database.close();
    return false;
  } catch (error) {
    // A pack that is merely damaged is better replaced.
    return error instanceof Error && codeOf(error.cause) === "LEVEL_LOCKED";
  }
}

/** Replacing the files of an open pack corrupts it. */
export async function refuseOpenPacks(system: string): Promise<void> {
  const packs = path.join(system, "packs");
  for (const name of existsSync(packs) ? readdirSync(packs) : []) {
    if (!(await isOpen(path.join(packs, name)))) continue;
    throw new Problem(
      `Foundry has the ${name} pack open in ${system}. Return to its setup screen, or quit it, and try again.`,
    );
  }
}
