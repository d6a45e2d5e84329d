/** Functions given to `evaluate` run inside a client and see only its globals. */
import type { Assumption } from "../../../../tools/host/assumptions.ts";
import type { Seat } from "../../../../tools/test-table.ts";

interface Seats {
  gm: Seat;
  player: Seat;
  /** Opens a second tab as the same player. */
  playerTab: () => Promise<Seat & { close(): Promise<void> }>;
}

export interface Check {
  id: Assumption;
  check: (seats: Seats) => Promise<void>;
}

/** Views a new square-gridded scene with one unlinked token at (100, 100), and returns the token's UUID. */
export function placeToken(gm: Seat, scenery: object = {}): Promise<string> {
  return gm.evaluate(async (scenery) => {
    const actor = await Actor.create({ name: "Check", type: "monster" });
    const grid = { type: 1, size: 100, distance: 5 };
    const scene = await Scene.create({ name: "Check", padding: 0, grid, ...scenery });
    const data = await actor.getTokenDocument({ x: 100, y: 100, actorLink: false });
    const [token] = await scene.createEmbeddedDocuments("Token", [data.toObject()]);
    await scene.view();
    return token.uuid;
  }, scenery);
}

/** Walks the token east to `x`, and returns its first piece of movement. */
export function walkEast(gm: Seat, uuid: string, x: number) {
  return gm.evaluate(
    async ({ uuid, x }) => {
      const token = fromUuidSync(uuid);
      let passed;
      Hooks.once("preMoveToken", (_token, movement) => void (passed = movement.passed));
      const arrived = await token.move([{ x, y: 100 }]);
      const steps = passed.waypoints.map((step) => ({ x: step.x, difficulty: step.terrain?.difficulty ?? 1 }));
      return { arrived, x: token._source.x, cost: passed.cost, steps };
    },
    { uuid, x },
  );
}
