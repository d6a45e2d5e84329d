import { rollFormula, type Procedure } from "../core/roll.ts";
import { TURN } from "../core/time.ts";
import type { Party } from "../model/schema/party.ts";
import type { World } from "../state/draft.ts";
import { plainSum } from "../state/report.ts";

/** A run of checks is settled by one die of this size, so that a month costs no more than a turn. */
const LONG_DIE = 1000;

/**
 * Makes the secret checks that fall after `from` and up to `to`, in seconds of world time. Returns the time at which
 * monsters came, or null. The checks after that moment are not made.
 */
export function* wander(world: World, party: Party, from: number, to: number): Procedure<number | null> {
  const { table, every, chance } = party.wandering;
  const interval = every * TURN;
  const passed = Math.floor(from / interval);
  const checks = Math.floor(to / interval) - passed;
  if (!table || chance <= 0 || checks <= 0) return null;

  const faces = checks === 1 ? 10 : LONG_DIE;
  const within = (count: number): number => Math.round(faces * (1 - (1 - chance / 10) ** count));
  const rolled = yield* rollFormula({ count: 1, faces, plus: 0 });
  const line = { sum: plainSum(rolled), gmOnly: true };
  const data = { checks, needed: within(checks) };
  const span = checks === 1 ? "once" : "often";
  if (rolled.value > data.needed) {
    world.note(`wandering.${span}.quiet`, { ...line, data });
    return null;
  }
  let check = 1;
  while (rolled.value > within(check)) check++;
  const offers = [{ name: "encounter", data: { party: party.id } }];
  world.note(`wandering.${span}.monsters`, { ...line, data: { ...data, check }, tone: "bad", offers });
  return (passed + check) * interval;
}
