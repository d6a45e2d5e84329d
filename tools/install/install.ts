import { existsSync, lstatSync, readdirSync, realpathSync, renameSync } from "node:fs";
import path from "node:path";
import { isData } from "../../src/rules/core/changes.ts";
import { refuseOpenPacks } from "../build/open-packs.ts";
import { stampOf } from "../build/publish.ts";
import { Problem } from "../errors.ts";
import { copyFolder, readJson, withScratch } from "../files.ts";
import { readManifest } from "../manifest.ts";

/** A checkout has our manifest too, so only a build's stamp shows that a folder can be replaced. */
function isReplaceable(folder: string, id: string): boolean {
  if (!lstatSync(folder).isDirectory()) return false;
  const manifest = readJson(path.join(folder, "system.json"));
  const built = isData(manifest) && manifest.id === id && stampOf(folder).sources !== undefined;
  return (built && !existsSync(path.join(folder, ".git"))) || readdirSync(folder).length === 0;
}

/** Copies the built system into Foundry's data folder, whole or not at all, and returns where it went. */
export async function install(dist: string, dataFolder: string): Promise<string> {
  const { id } = readManifest(dist);
  const systems = path.join(dataFolder, "Data", "systems");
  const target = path.join(systems, id);
  if (existsSync(target) && realpathSync(target) === realpathSync(dist)) return target;

  const taken = lstatSync(target, { throwIfNoEntry: false }) !== undefined;
  if (taken && !isReplaceable(target, id)) {
    throw new Problem(`${target} is not an installed copy of this system, and was left alone. Move it to install.`);
  }
  await refuseOpenPacks(target);
  await withScratch(systems, (scratch) => {
    const [fresh, old] = [path.join(scratch, "fresh"), path.join(scratch, "old")];
    copyFolder(dist, fresh);
    if (taken) renameSync(target, old);
    try {
      renameSync(fresh, target);
    } catch (error) {
      if (taken) renameSync(old, target);
      throw error;
    }
  });
  return target;
}
