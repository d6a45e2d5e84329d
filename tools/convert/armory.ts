import path from "node:path";
import type { Armory } from "../../src/rules/stat-block/items.ts";
import { filesUnder } from "../files.ts";
import { readManifest } from "../manifest.ts";
import { picturePath } from "../packs/pictures.ts";
import { ROOT } from "../paths.ts";
import { readYaml } from "../yaml.ts";

/** The weapons that the importer takes from their pack in Foundry. Read from its source, so that no build is needed. */
export function readArmory(): Armory {
  const folder = path.join(ROOT, "packs/weapons");
  const files = filesUnder(folder).filter((file) => file.endsWith(".yaml"));
  const { id } = readManifest(ROOT);
  const entries = files.flatMap((file) => readYaml(path.join(folder, file)) as Armory);
  return entries.map((entry) => ({ ...entry, img: picturePath(entry.img ?? undefined, entry.type, id) }));
}
