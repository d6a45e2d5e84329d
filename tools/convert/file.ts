import { readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { MOST_FILE_BYTES, readStatBlocks } from "../../src/rules/stat-block/read.ts";
import type { StatBlock } from "../../src/rules/stat-block/stat-block.ts";
import { codeOf, messageOf } from "../command.ts";
import { say } from "./say.ts";

export interface Converted {
  creatures: StatBlock[];
  error?: string;
}

const REASONS: Partial<Record<string, string>> = { ENOENT: "No such file.", EISDIR: "This is a folder, not a file." };

/** Never throws for a bad file, so that the files after it are still read. */
export function readFile(file: string): Converted {
  let text: string;
  try {
    if (statSync(file).size > MOST_FILE_BYTES) return { creatures: [], error: say("Importer.Error.tooLong") };
    // The web's own decoding, which is what the dialog gets from the browser.
    text = legacyHookDecode(readFileSync(file), "utf-8");
  } catch (error) {
    return { creatures: [], error: REASONS[codeOf(error)] ?? messageOf(error) };
  }
  const { creatures, error } = readStatBlocks(text);
  return error ? { creatures, error: say(`Importer.Error.${error}`) } : { creatures };
}
