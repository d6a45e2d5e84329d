import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, statSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { hashOf, readJson, remove, withScratch, writeFiles } from "../files.ts";
import { readManifest } from "../manifest.ts";
import { writeIcons } from "../packs/icons.ts";
import { CACHE, ROOT } from "../paths.ts";

const INPUTS = [
  "system.json",
  "packs",
  "docs",
  "lang",
  "src/data",
  "src/rules",
  "tools/packs",
  "tools/schemas.ts",
  "tools/yaml.ts",
];
const SUMMARY = "summary.json";
const COMPILED = path.join(CACHE, "packs");
const KEPT_MS = 60 * 60 * 1000;

interface PackSummary {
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
  for (const { files } of packs) writeFiles(folder, files);
  const hash = createHash("sha256").update(json).digest("hex").slice(0, 16);
  const summary: PackSummary = { hash, counts: {} };
  for (const pack of packs) summary.counts[pack.name] = await writePack(pack, folder);
  writeFileSync(path.join(folder, SUMMARY), JSON.stringify(summary));
}

/** Every edit leaves another few megabytes in the cache. Recent ones stay, since another build may be reading them. */
function keepRecent(inUse: string): void {
  utimesSync(inUse, new Date(), new Date());
  for (const folder of readdirSync(COMPILED).map((name) => path.join(COMPILED, name))) {
    if (Date.now() - (statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? Infinity) > KEPT_MS) remove(folder);
  }
}

/** Adds the packs to a built system, checked against that system's own data models. */
export async function addPacks(system: string): Promise<PackSummary> {
  const cached = path.join(COMPILED, hashOf(ROOT, INPUTS));
  if (!existsSync(cached)) {
    await withScratch(CACHE, async (folder) => {
      await compileInto(folder, system);
      mkdirSync(COMPILED, { recursive: true });
      try {
        renameSync(folder, cached);
      } catch (error) {
        // Another build may have got there first.
        if (!existsSync(cached)) throw error;
      }
    });
  }
  keepRecent(cached);
  cpSync(cached, system, { recursive: true, filter: (file) => path.basename(file) !== SUMMARY });
  return readJson(path.join(cached, SUMMARY)) as PackSummary;
}
