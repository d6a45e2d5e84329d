import { existsSync } from "node:fs";
import { readFile, realpath } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";

export interface Reply {
  status: number;
  type: string;
  body: string | Buffer;
}

const carried = path.join(import.meta.dirname, "fontawesome");
/** The packed command carries the few files that it needs beside itself. */
export const FONT_AWESOME = existsSync(carried)
  ? carried
  : path.dirname(createRequire(import.meta.url).resolve("@fortawesome/fontawesome-free/package.json"));

const TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".json": "application/json",
  ".map": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};
const PLAIN = "text/plain; charset=utf-8";

export function text(status: number, body: string): Reply {
  return { status, type: PLAIN, body };
}

/** Reads a file named by part of a URL, provided that it lies inside the folder once links are followed. */
export async function readInside(folder: string, encodedPath: string): Promise<Reply> {
  try {
    const root = await realpath(folder);
    const file = await realpath(path.join(root, decodeURIComponent(encodedPath)));
    if (file.startsWith(root + path.sep))
      return { status: 200, type: TYPES[path.extname(file)] ?? PLAIN, body: await readFile(file) };
  } catch {
    // A malformed name, a folder and a missing file all get the answer below, which tells nothing of the disk.
  }
  return text(404, "Not found.");
}
