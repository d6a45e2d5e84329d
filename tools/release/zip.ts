import { readFileSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { filesUnder } from "../files.ts";

/** LevelDB's lock and diary. A numbered log holds recent writes, so it is left out only when it is empty. */
function isStray(file: string, content: Buffer): boolean {
  return /^packs\/.*\/(LOCK|LOG|LOG\.old)$/.test(file) || (/^packs\/.*\.log$/.test(file) && content.length === 0);
}

/** The built system in `folder`, with `manifest` as its system.json. */
export function zipSystem(folder: string, manifest: string): Uint8Array {
  const files = filesUnder(folder).map((file) => [file, readFileSync(path.join(folder, file))] as const);
  const shipped = Object.fromEntries(files.filter(([file, content]) => !isStray(file, content)));
  return zipSync({ ...shipped, "system.json": Buffer.from(manifest) }, { level: 9 });
}
