import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { hashOf, readJson, withScratch } from "../files.ts";
import { readManifest } from "../manifest.ts";
import { writeIcons } from "../packs/icons.ts";
import { CACHE, ROOT } from "../paths.ts";

const INPUTS = [
  "system.json",
  "packs",
  "docs",
  "src/data",
  "src/rules",
  "tools/packs",
  "tools/shape.ts",
  "tools/yaml.ts",
];
const RECEIPT = "receipt.json";

interface Receipt {
  /** Of the documents themselves, which most changes to the inputs leave as they were. */
  hash: string;
  counts: Record<string, number>;
}

async function compileInto(folder: string, system: string): Promise<void> {
  // Loaded only now, since a build that finds the packs in the cache has no use for the stand-in.
  const { withModels } = await import("../packs/models.ts");
  const { compilePacks } = await import("../packs/compile.ts");
  const { writePack } = await import("../packs/database.ts");
  const packs = await withModels(system, (models) =>
    compilePacks(path.join(ROOT, "packs"), readManifest(system), models),
  );
  const json = JSON.stringify(packs);
  writeIcons(json, folder);
  for (const [file, content] of packs.flatMap(({ files }) => Object.entries(files))) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), content);
  }
  const hash = createHash("sha256").update(json).digest("hex").slice(0, 16);
  const receipt: Receipt = { hash, counts: {} };
  for (const pack of packs) receipt.counts[pack.name] = await writePack(pack, folder);
  writeFileSync(path.join(folder, RECEIPT), JSON.stringify(receipt));
}

/** Adds the packs to a built system, checked against that system's own data models. */
export async function addPacks(system: string): Promise<Receipt> {
  const cached = path.join(CACHE, "packs", hashOf(ROOT, INPUTS));
  if (!existsSync(cached)) {
    await withScratch(CACHE, async (folder) => {
      await compileInto(folder, system);
      mkdirSync(path.dirname(cached), { recursive: true });
      try {
        renameSync(folder, cached);
      } catch (error) {
        // Another build may have got there first.
        if (!existsSync(cached)) throw error;
      }
    });
  }
  cpSync(cached, system, { recursive: true, filter: (file) => path.basename(file) !== RECEIPT });
  return readJson(path.join(cached, RECEIPT)) as Receipt;
}
