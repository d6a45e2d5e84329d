import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync } from "node:fs";
import path from "node:path";
import { filesUnder, readJson, remove } from "../files.ts";
import { refuseOpenPacks } from "./open-packs.ts";

export const STAMP = "build.json";

/** Hashes of what a build was made from. */
export interface Stamp {
  sources: string;
  packs: string;
}

export function stampOf(folder: string): Partial<Stamp> {
  return readJson(path.join(folder, STAMP)) ?? {};
}

function replace(from: string, to: string): void {
  if (existsSync(to) && readFileSync(from).equals(readFileSync(to))) return;
  mkdirSync(path.dirname(to), { recursive: true });
  const aside = `${to}.partial`;
  copyFileSync(from, aside);
  renameSync(aside, to);
}

/**
 * Makes `target` a copy of the build in `source`. Each file is swapped whole, so a reader never sees
 * half of one. Unchanged packs are left alone, since a running Foundry may have them open.
 */
export async function publish(source: string, target: string): Promise<void> {
  const keepPacks = stampOf(source).packs === stampOf(target).packs && existsSync(path.join(target, "packs"));
  if (!keepPacks) await refuseOpenPacks(target);
  const isOurJob = (file: string): boolean => file !== STAMP && !(keepPacks && file.startsWith("packs/"));
  const wanted = filesUnder(source).filter(isOurJob);
  for (const file of wanted) replace(path.join(source, file), path.join(target, file));
  for (const file of filesUnder(target).filter(isOurJob)) {
    if (!wanted.includes(file)) remove(path.join(target, file));
  }
  replace(path.join(source, STAMP), path.join(target, STAMP));
}
