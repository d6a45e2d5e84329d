import path from "node:path";
import { isData } from "../../src/rules/core/changes.ts";
import { readSystem } from "../host/headless/table.ts";
import { DIST } from "../paths.ts";

export const FOLDER = "test/release";
export const SURFACE = path.posix.join(FOLDER, "surface.txt");
export const PACK_IDS = path.posix.join(FOLDER, "pack-ids.txt");
export const worldFile = (format: number): string => path.posix.join(FOLDER, `world-${format}.json`);

/** Every entry's UUID, and those that an adventure gives to what it imports. The names are only for the reader. */
export async function packIds(): Promise<string[]> {
  const { manifest, packs } = await readSystem(DIST);
  const lines = (manifest.packs ?? []).flatMap(({ name: pack, type }) =>
    (packs[pack]?.documents ?? []).flatMap((entry) => {
      const uuid = `${pack}.${type}.${entry._id}`;
      const contents = type === "Adventure" ? Object.values(entry).flat().filter(isData) : [];
      const inner = contents.flatMap(({ _id, name }) => (_id ? [`${uuid}/${_id as string} # ${String(name)}`] : []));
      return [`${uuid} # ${String(entry.name)}`, ...inner];
    }),
  );
  return lines.sort();
}

export const linesOf = (text: string): string[] => text.split(/\r?\n/).filter(Boolean);

/** A line promises what comes before any `#`. One such as `size = small large` promises each choice as well. */
function promisesOn(line: string): string[] {
  const [subject = "", choices] = (line.split(" # ")[0] ?? "").split(" = ");
  return [subject, ...(choices?.split(" ") ?? []).map((choice) => `${subject} = ${choice}`)];
}

/** What `before` promises and `after` does not. */
export function missing(before: string[], after: string[]): string[] {
  const kept = new Set(after.flatMap(promisesOn));
  return before.flatMap((line) => {
    const gone = promisesOn(line).filter((promise) => !kept.has(promise));
    return gone.length > 0 && !line.includes(" = ") ? [line] : gone;
  });
}
