import { afterAll, beforeAll } from "vitest";
import { settled } from "./fight-helpers.ts";
import { openPractice } from "./practice-table.ts";

export let table, gm, player;

/** Opens one practice table for the calling file, whose tests each go on from where the one before stopped. */
export function sitDown(options) {
  beforeAll(async () => {
    table = await openPractice(options);
    ({ gm, player } = table);
  });
  afterAll(() => table?.close());
}

export const sync = () => settled(gm, player);

/** Waits for a deed, and then until both seats have drawn what came of it. */
export async function step(deed) {
  await deed;
  await sync();
}
