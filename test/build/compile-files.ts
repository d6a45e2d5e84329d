import { tmpdir } from "node:os";
import { afterAll } from "vitest";
import { withScratch, writeFiles } from "../../tools/files.ts";
import { readManifest } from "../../tools/manifest.ts";
import { compilePacks, type Pack } from "../../tools/packs/compile.ts";
import { openModels } from "../../tools/packs/models.ts";
import { DIST } from "../../tools/paths.ts";

const { models, close } = await openModels(DIST);
afterAll(close);

/** Compiles sources that are given by path, and returns the packs by name. */
export function compileFiles(files: Record<string, string>): Promise<Record<string, Pack>> {
  return withScratch(tmpdir(), async (root) => {
    writeFiles(root, files);
    const packs = await compilePacks(root, readManifest(DIST), models);
    return Object.fromEntries(packs.map((pack) => [pack.name, pack]));
  });
}
