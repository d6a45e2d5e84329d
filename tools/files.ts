import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";

/** Every file under the given files and folders of `root`, relative to it, with forward slashes and in order. */
export function filesUnder(root: string, places: string[] = ["."]): string[] {
  return places.flatMap((place) => {
    const stats = statSync(path.join(root, place), { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return stats ? [place] : [];
    const inside = readdirSync(path.join(root, place)).sort();
    return inside.flatMap((name) => filesUnder(root, [path.posix.join(place, name)]));
  });
}

/** Tests are left out, since nothing is built from them. */
export function hashOf(root: string, places: string[]): string {
  const hash = createHash("sha256");
  for (const file of filesUnder(root, places).filter((name) => !name.endsWith(".test.ts"))) {
    hash.update(`${file}\0`).update(readFileSync(path.join(root, file)));
  }
  return hash.digest("hex").slice(0, 16);
}

/** Undefined where the file is missing or is not JSON. */
export function readJson(file: string): unknown {
  if (!existsSync(file)) return undefined;
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch {
    return undefined;
  }
}

/** Writes each file at its path under `root`, making folders as they are needed. */
export function writeFiles(root: string, files: Record<string, string | Uint8Array>): void {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    writeFileSync(path.join(root, file), content);
  }
}

/** Copies what the files hold and not their permissions, so that a copy of a read-only folder can be written to. */
export function copyFolder(from: string, to: string, places?: string[]): void {
  for (const file of filesUnder(from, places)) writeFiles(to, { [file]: readFileSync(path.join(from, file)) });
}

export function remove(place: string): void {
  rmSync(place, { recursive: true, force: true, maxRetries: 3 });
}

/** Calls `use` with a new folder inside `parent`, and removes whatever is left of it afterwards. */
export async function withScratch<Result>(
  parent: string,
  use: (folder: string) => Result | Promise<Result>,
): Promise<Result> {
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(path.join(parent, ".speed-factor-"));
  try {
    return await use(folder);
  } finally {
    remove(folder);
  }
}
