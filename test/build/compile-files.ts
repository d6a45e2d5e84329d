import { tmpdir } from "node:os";
import { withScratch, writeFiles } from "../../tools/files.ts";
import { readManifest } from "../../tools/manifest.ts";
import { compilePacks, type Pack } from "../../tools/packs/compile.ts";
import { openModels } from "../../tools/packs/models.ts";
import { DIST } from "../../tools/paths.ts";

// Never closed, since every test file of a worker shares this module.
const { models } = await openModels(DIST);

/** Compiles sources that are given by path, and returns the packs by name. */
export function compileFiles(files: Record<string, string>): Promise<Record<string, Pack>> {
  return withScratch(tmpdir(), async (root) => {
    writeFiles(root, files);
    const packs = await compilePacks(root, readManifest(DIST), models);
    return Object.fromEntries(packs.map((pack) => [pack.name, pack]));
  });
}
