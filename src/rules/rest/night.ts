import { healNaturally, hitPointsLost, type Resting } from "../campaign/time/rest-methods.ts";
import { part } from "../core/parts.ts";
import { checkAgainst, DIFFICULTIES } from "../resolve/checks/against.ts";

/** Eight hours and a ration restore everything. A fight puts one night in doubt, so a second makes it good. */
export const OVERNIGHT: Resting = {
  kinds: ["nights", "days"],
  fragile: true,
  *recover(world, { creature, fed }, { disturbed }) {
    const doubtful = disturbed && fed === 1;
    const rested = doubtful ? (yield* checkAgainst(world, creature, "con", DIFFICULTIES.normal)).success : fed > 0;
    if (rested) healNaturally(world, creature, part("rest", hitPointsLost(creature.sheet)));
    else world.note("noBenefit", { who: creature.id, tone: "bad" });
    return rested;
  },
};
