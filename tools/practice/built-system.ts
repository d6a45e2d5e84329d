import path from "node:path";
import { type InstalledSystem, readSystem } from "../host/headless/read-system.ts";
import { DIST } from "../paths.ts";

/** The build with its packs read. It names no folder, since the packed command carries it to other computers. */
export async function builtSystem(): Promise<InstalledSystem> {
  const system = await readSystem(DIST);
  return { ...system, scriptPath: path.basename(system.scriptPath) };
}
