import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Problem } from "../errors.ts";
import { linesOf, missing } from "./promises.ts";

export interface Recording {
  root: string;
  /** The present records are drafts, which nobody has installed. */
  replace?: boolean;
}

interface Version {
  name: string;
  text: string;
}

function git(root: string, ...args: string[]): string | null {
  const { status, stdout } = spawnSync("git", args, { cwd: root, encoding: "utf8", maxBuffer: Infinity });
  return status === 0 ? stdout : null;
}

/** The file as each tag that begins with `v` had it. */
function tagged(root: string, file: string): Version[] {
  const tags = git(root, "tag", "--list", "v*");
  if (tags === null || git(root, "rev-parse", "--is-shallow-repository")?.trim() !== "false")
    throw new Problem("Only git's tags say what may be replaced. Run this in a full clone.");
  return linesOf(tags).flatMap((tag) => {
    const text = git(root, "show", `${tag}:${file}`);
    return text === null ? [] : [{ name: tag, text }];
  });
}

/** People install from the main branch too, so a record counts as released unless it is said to be a draft. */
function released({ root, replace }: Recording, file: string): Version[] {
  if (replace) return tagged(root, file);
  const place = path.join(root, file);
  return existsSync(place) ? [{ name: "the last snapshot", text: readFileSync(place, "utf8") }] : [];
}

/** Refuses to drop a line that has been released. */
export function recordList(recording: Recording, file: string, lines: string[]): string {
  for (const { name, text } of released(recording, file)) {
    const gone = missing(linesOf(text), lines);
    if (gone.length > 0) throw new Problem(`In ${file}, ${name} promised these. Put them back:\n${gone.join("\n")}`);
  }
  writeFileSync(path.join(recording.root, file), `${lines.join("\n")}\n`);
  return `Wrote ${file}.`;
}

/** Refuses to overwrite a world that has been released. */
export async function recordWorld(recording: Recording, file: string, make: () => Promise<string>): Promise<string> {
  const [release] = released(recording, file);
  if (release) return `Kept ${file} as it was in ${release.name}.`;
  writeFileSync(path.join(recording.root, file), await make());
  return `Wrote ${file}.`;
}
