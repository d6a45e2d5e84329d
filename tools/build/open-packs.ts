import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { codeOf, Problem } from "../errors.ts";

async function isOpen(location: string): Promise<boolean> {
  if (!existsSync(path.join(location, "LOCK"))) return false;
  const database = new ClassicLevel(location, { createIfMissing: false });
  try {
    await database.open();
    await database.close();
    return false;
  } catch (error) {
    // A pack that is merely damaged is better replaced.
    return error instanceof Error && codeOf(error.cause) === "LEVEL_LOCKED";
  }
}

/** Replacing the files of an open pack corrupts it. */
export async function refuseOpenPacks(system: string): Promise<void> {
  const packs = path.join(system, "packs");
  for (const name of existsSync(packs) ? readdirSync(packs) : []) {
    if (!(await isOpen(path.join(packs, name)))) continue;
    throw new Problem(
      `Foundry has the ${name} pack open in ${system}. Return to its setup screen, or quit it, and try again.`,
    );
  }
}
