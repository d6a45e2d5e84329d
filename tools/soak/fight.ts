import { messageOf } from "../command.ts";
import type { InstalledSystem } from "../host/headless/read-system.ts";
import { Bout } from "./bout.ts";
import { Breach, type Invariant } from "./breach.ts";
import { castOf } from "./cast.ts";
import { checkAgreement, checkAllReturns, checkRoundEnds, checkTokensAreFree } from "./checks.ts";
import { Counts, type Totals } from "./counts.ts";
import { chooseDeed, newCombat } from "./deeds.ts";
import { disturbQuery, endangerWrites, injectFault, join } from "./faults.ts";
import { emptyWorld, readState, setStage, veto } from "./in-client.ts";
import type { Sheets } from "./ledger.ts";
import { PLAYERS, Session } from "./session.ts";

export interface Played {
  seed: number;
  steps: string[];
  totals: Totals;
  failure: { invariant: Invariant; message: string } | null;
}

async function playDeed(bout: Bout): Promise<void> {
  const { session, random } = bout;
  const view = await bout.view();
  const [seat, deed] = chooseDeed(bout, view);
  if (session.gms.length === 0 && (!seat || random.oneIn(3))) {
    bout.counts.add("Faults injected", "GM returns");
    await join(bout, "Gamemaster");
  }
  await endangerWrites(bout);
  if (seat && session.seats.includes(seat)) await bout.begin(seat, deed);

  // The next thing, be it a fault or another user's deed, may come at any point in this one.
  const [isFaulty, overlaps] = [random.oneIn(5), random.oneIn(6)];
  if (isFaulty || overlaps) {
    const steps = random.die(random.pick([4, 16])) - 1;
    bout.note(`${steps} messages and timers later`);
    for (let step = 0; step < steps; step++) await session.step();
  }
  if (isFaulty) await injectFault(bout);
  if (overlaps) return;
  const isWaiting = session.pending.size > 0 && random.oneIn(2);
  // Long enough for a page that is out of step to reload.
  await bout.settle(random.oneIn(2) ? 300 : 0);
  if (isWaiting && session.pending.size > 0) await bout.settle(random.pick([1000, 3000, 11_000, 31_000]));
  if (random.oneIn(3)) bout.releases.shift()?.();
}

/** Leaves the table as every fight finds it, with one tab of the Gamemaster's. */
async function stopFaults(bout: Bout): Promise<void> {
  const { session } = bout;
  bout.note("The faults stop");
  session.network.onQuery = null;
  session.table.stopBatches(null);
  for (const seat of session.seats) await seat.evaluate(veto, null);
  for (const release of bout.releases.splice(0)) release();
  await bout.settle();
  if (!session.gms.some(({ name }) => name === "Gamemaster")) await join(bout, "Gamemaster");
  await checkAllReturns(bout);
  const extras = session.gms.filter((seat) => seat !== session.seat("Gamemaster"));
  if (extras.length === 0) return;
  await checkAgreement(bout, session.seats);
  for (const seat of extras) await session.leave(seat);
  await bout.settle();
}

async function playBout(bout: Bout): Promise<void> {
  const { session, cast, random } = bout;
  const { rules, stage } = cast;
  const seed = random.die(2 ** 31);
  bout.counts.add("Fights", cast.preset);
  if (cast.creatures.length > 4) bout.counts.add("Play", "fights of 5 to 20");
  bout.note(`${cast.creatures.length} creatures, ${cast.preset} rules, damage ${String(rules.damage)}`);
  const combat = newCombat(bout);
  await session.finish(session.seat("Gamemaster").evaluate(setStage, { rules, ...stage }));
  bout.ledger.open((await session.seat("Gamemaster").evaluate(readState)).sheets as Sheets);
  await bout.begin(session.seat("Gamemaster"), combat);
  await bout.settle(3000);
  // How many messages that took depends on the fight before, which must not decide this one.
  await session.reseed(seed);
  session.onReload = ({ name }) => {
    bout.note(`${name}'s page reloads itself`);
    bout.counts.add("Play", "reloads to agree");
  };
  session.network.onQuery = () => {
    disturbQuery(bout);
  };
  for (let deeds = random.oneIn(25) ? 40 : 4 + cast.creatures.length + random.die(8); deeds > 0; deeds--)
    await playDeed(bout);

  await stopFaults(bout);
  await checkRoundEnds(bout);
  await checkTokensAreFree(bout);
  await checkAllReturns(bout);
  const fresh = random.oneIn(8) ? await session.join(random.pick(PLAYERS)) : null;
  await bout.settle();
  await checkAgreement(bout, session.seats);
  if (fresh) {
    bout.counts.add("Checks", "fresh client agrees");
    await session.leave(fresh);
  }
  const gm = session.seat("Gamemaster");
  await session.watch(gm, "Emptying the world", gm.evaluate(emptyWorld));
  await checkAllReturns(bout);
}

/** Plays fights one after another at the same table, which is replaced only after a failure. */
export class Soak {
  #session: Session | null = null;

  constructor(readonly system: InstalledSystem) {}

  async play(seed: number): Promise<Played> {
    const [counts, steps] = [new Counts(), [] as string[]];
    try {
      const session = (this.#session ??= await this.#open());
      await session.reseed(seed);
      await playBout(new Bout(session, castOf(session), counts, steps));
      return { seed, steps, totals: counts.totals, failure: null };
    } catch (error) {
      await this.#session?.table.close();
      this.#session = null;
      const breach =
        error instanceof Breach ? error : new Breach("exception", (error as Error).stack ?? messageOf(error));
      return { seed, steps, totals: counts.totals, failure: { invariant: breach.invariant, message: breach.message } };
    }
  }

  async #open(): Promise<Session> {
    const session = new Session(this.system);
    for (const name of ["Gamemaster", ...PLAYERS]) await session.join(name);
    await session.settle();
    return session;
  }
}
