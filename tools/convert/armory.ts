import path from "node:path";
import type { Armory } from "../../src/importer/items.ts";
import { readManifest } from "../manifest.ts";
import { picturePath } from "../packs/pictures.ts";
import { Sources } from "../packs/sources.ts";
import { ROOT } from "../paths.ts";

/** The weapons that the importer takes from their pack in Foundry. Read from its source, so that no build is needed. */
export function readArmory(): Armory {
  const { id } = readManifest(ROOT);
  const entries = new Sources(path.join(ROOT, "packs")).entriesOf("weapons") as Armory;
  return entries.map((entry) => ({ ...entry, img: picturePath(entry.img ?? undefined, entry.type, id) }));
}
