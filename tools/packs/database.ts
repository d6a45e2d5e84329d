import { writeFileSync } from "node:fs";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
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
