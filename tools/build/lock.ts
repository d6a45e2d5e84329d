import { mkdirSync, statSync } from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { codeOf } from "../errors.ts";
import { remove } from "../files.ts";
import { CACHE } from "../paths.ts";

const LOCK = path.join(CACHE, "build.lock");
/** Far longer than the copying takes, so an older lock was left by a build that was killed. */
const ABANDONED_MS = 15_000;

function take(): boolean {
  try {
    mkdirSync(LOCK);
    return true;
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
    const taken = statSync(LOCK, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - taken > ABANDONED_MS) remove(LOCK);
    return false;
  }
}

/** Keeps builds in different processes, such as a watcher and a test run, from writing at once. */
export async function oneAtATime(task: () => Promise<void>): Promise<void> {
  while (!take()) await setTimeout(50);
  try {
    await task();
  } finally {
    remove(LOCK);
  }
}
