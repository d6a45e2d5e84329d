import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { Problem } from "../command.ts";
import { linesOf, missing } from "./promises.ts";

function git(root: string, ...args: string[]): string | null {
  const { status, stdout } = spawnSync("git", args, { cwd: root, encoding: "utf8", maxBuffer: Infinity });
  return status === 0 ? stdout : null;
}

/** The file as each release had it. A release is a tag that begins with `v`. */
function released(root: string, file: string): { tag: string; text: string }[] {
  const tags = git(root, "tag", "--list", "v*");
  if (tags === null || git(root, "rev-parse", "--is-shallow-repository")?.trim() !== "false")
    throw new Problem("Only git's tags say what has been released. Run this in a full clone.");
  return linesOf(tags).flatMap((tag) => {
    const text = git(root, "show", `${tag}:${file}`);
    return text === null ? [] : [{ tag, text }];
  });
}

/** Refuses to drop a line that has been released. */
export function recordList(root: string, file: string, lines: string[]): string {
  for (const { tag, text } of released(root, file)) {
    const gone = missing(linesOf(text), lines);
    if (gone.length > 0) throw new Problem(`${tag} promised these in ${file}. Put them back:\n${gone.join("\n")}`);
  }
  writeFileSync(path.join(root, file), `${lines.join("\n")}\n`);
  return `Wrote ${file}.`;
}

/** Refuses to overwrite a world that has been released. */
export async function recordWorld(root: string, file: string, make: () => Promise<string>): Promise<string> {
  const [release] = released(root, file);
  if (release) return `Kept ${file}: it was released in ${release.tag}.`;
  writeFileSync(path.join(root, file), await make());
  return `Wrote ${file}.`;
}
