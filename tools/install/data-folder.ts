import { statSync } from "node:fs";
import path from "node:path";
import { isData } from "../../src/rules/core/changes.ts";
import { Problem } from "../errors.ts";
import { readJson } from "../files.ts";
import { userPath } from "../paths.ts";

export interface Computer {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

function holdsData(folder: string): boolean {
  try {
    return statSync(path.join(folder, "Data")).isDirectory();
  } catch {
    return false;
  }
}

function usualPlaces({ platform, home, env }: Computer): string[] {
  if (platform === "win32") return [path.join(env.LOCALAPPDATA || path.join(home, "AppData/Local"), "FoundryVTT")];
  if (platform === "darwin") return [path.join(home, "Library/Application Support/FoundryVTT")];
  const parents = [env.XDG_DATA_HOME || path.join(home, ".local/share"), home];
  return parents.map((parent) => path.join(parent, "FoundryVTT"));
}

/** Someone who moves their data leaves a pointer to it in the usual place. */
function movedFrom(folder: string): string {
  const options = readJson(path.join(folder, "Config/options.json"));
  return isData(options) && typeof options.dataPath === "string" ? path.resolve(folder, options.dataPath) : folder;
}

/** The folder that holds Foundry's `Data`, if there is one. The flag `--data` comes before the environment. */
export function findDataFolder(computer: Computer, flag?: string): string | undefined {
  const [source, given] = flag ? ["--data", flag] : ["FOUNDRY_DATA", computer.env.FOUNDRY_DATA];
  if (!given) return usualPlaces(computer).map(movedFrom).find(holdsData);
  const folder = userPath(given.replace(/^~(?=$|[\\/])/, () => computer.home));
  if (holdsData(folder)) return folder;
  const above = [path.resolve(folder, ".."), path.resolve(folder, "../..")].find(holdsData);
  const advice = above ? `Did you mean ${above}?` : "Set it to the folder that holds Foundry's Data and Config.";
  throw new Problem(`${source} is ${folder}, which has no folder named Data. ${advice}`);
}
