import { mkdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { withScratch } from "../../tools/files.ts";
import type { Manifest } from "../../tools/manifest.ts";
import { compilePacks, type Pack } from "../../tools/packs/compile.ts";
import type { Models } from "../../tools/packs/models.ts";

/** Compiles sources that are given by path, and returns the packs by name. */
export function compileFiles(
  files: Record<string, string>,
  manifest: Manifest,
  models: Models,
): Promise<Record<string, Pack>> {
  return withScratch(tmpdir(), async (root) => {
    for (const [file, content] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
      writeFileSync(path.join(root, file), content);
    }
    return Object.fromEntries((await compilePacks(root, manifest, models)).map((pack) => [pack.name, pack]));
  });
}
