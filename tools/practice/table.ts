import type { InstalledSystem } from "../host/headless/read-system.ts";
import { Table as HeadlessTable } from "../host/headless/table.ts";
import { welcomedWorld } from "../host/server/new-world.ts";
import type { SystemData, World } from "../host/server/protocol.ts";
import { Store } from "../host/server/store.ts";
import { setUpEmptyMap } from "./empty-map.ts";
import { setUpReadyFight } from "./ready-fight.ts";

export interface Table {
  system: SystemData;
  store: Store;
}

/** Has a GM with no screen prepare the world, so that whoever sits down first finds it ready. */
async function prepareWorld(headless: HeadlessTable, setUp: () => unknown): Promise<World> {
  try {
    await (await headless.join("Gamemaster")).evaluate(setUp);
    await headless.idle();
    if (headless.errors.length > 0) throw new Error(`The table could not be set up:\n${headless.errors.join("\n")}`);
    return headless.stored();
  } finally {
    await headless.close();
  }
}

export async function openTable(system: InstalledSystem, ready: boolean, welcome: boolean): Promise<Table> {
  const headless = new HeadlessTable(system, welcome ? undefined : welcomedWorld());
  const world = await prepareWorld(headless, ready ? setUpReadyFight : setUpEmptyMap);
  return { system, store: new Store(system, world) };
}
