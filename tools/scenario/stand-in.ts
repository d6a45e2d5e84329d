import { openTable } from "../host/headless/table.ts";
import type { TestTable } from "../test-table.ts";

/** Calls `use` with a new world on the stand-in, with a GM and a player seated. */
export async function withStandIn<Result>(dist: string, use: (table: TestTable) => Promise<Result>): Promise<Result> {
  const world = await openTable({ dist });
  try {
    const [gm, player] = [await world.join("Gamemaster"), await world.join("Player")];
    return await use({
      gm,
      player,
      async reload() {
        await gm.reload();
        await player.reload();
      },
      takeErrors: () => [gm, player].flatMap((seat) => seat.errors.splice(0)),
    });
  } finally {
    await world.close();
  }
}
