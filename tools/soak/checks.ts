/** What must hold once the faults have stopped and one GM is at the table. */
import { differences } from "../../src/rules/core/changes.ts";
import { awaitsDice } from "../../src/rules/round/initiative.ts";
import type { Seat } from "../host/headless/table.ts";
import { GRID } from "../scenario/format.ts";
import type { Bout } from "./bout.ts";
import { Breach } from "./breach.ts";
import type { Deed } from "./client.ts";
import { command } from "./deeds.ts";
import { becomeIdle, readState } from "./in-client.ts";
import type { Sheets } from "./ledger.ts";

/** Longer than a query with its retry, or one prompt with its grace. */
const PATIENCE = 45_000;
/** More than a creature can need, with its turn postponed and its damage approved. */
const MOST_PRESSES_EACH = 5;

/** Nobody answers a prompt, so each runs out and its mover walks on. */
export async function checkAllReturns(bout: Bout): Promise<void> {
  const { session } = bout;
  await bout.settle(PATIENCE);
  for (let waits = 0; (await bout.view()).combat?.fight.halt; waits++) {
    if (waits > 2 * bout.cast.creatures.length) throw new Breach("stuck round", "a prompt never runs out");
    await bout.settle(PATIENCE);
  }
  for (const seat of session.seats) await session.watch(seat, `${seat.name}: api.idle()`, seat.evaluate(becomeIdle));
  const [hung] = session.pending;
  if (!hung && bout.ledger.hasOpenBatch) throw new Breach("lost or made", "a batch is left open");
  if (hung) throw new Breach(hung.label.includes(": move") ? "locked token" : "stuck round", `${hung.label} hangs`);
}

/** The GM only presses Next, without overriding anything. A round in which nobody can act is passed by hand. */
export async function checkRoundEnds(bout: Bout): Promise<void> {
  const gm = bout.session.seat("Gamemaster");
  let { combat } = await bout.view();
  // With everyone deleted there is no round to end.
  if (!combat || Object.keys(combat.fight.members).length === 0) return;
  const { elapsed } = combat.fight;
  for (let presses = 0; combat?.fight.elapsed === elapsed; presses++) {
    const { uuid, fight } = combat;
    if (presses === MOST_PRESSES_EACH * Math.max(bout.cast.creatures.length, 4))
      throw new Breach("stuck round", `Next does not end it: ${JSON.stringify(fight)}`);
    const isDeserted = fight.phase !== "muster" && fight.group === null && !awaitsDice(fight);
    await bout.begin(gm, isDeserted ? command("endRound") : { kind: "next", uuid });
    await bout.settle();
    if (bout.session.pending.size > 0) await bout.settle(PATIENCE);
    ({ combat } = await bout.view());
  }
  bout.counts.add("Checks", "round brought to its end");
}

/** A move may be refused for many reasons, but not for a prompt when there is none. */
export async function checkTokensAreFree(bout: Bout): Promise<void> {
  for (const [seat, uuids] of bout.moved) {
    if (!bout.session.seats.includes(seat)) continue;
    for (const uuid of uuids) {
      const { tokens, combat } = await bout.view();
      const token = tokens.find((each) => each.uuid === uuid);
      if (!token?.actor || combat?.fight.halt) continue;
      const step: Deed = {
        kind: "move",
        uuid,
        path: [{ x: token.x === 0 ? GRID.pixels : token.x - GRID.pixels, y: token.y }],
      };
      const refusals: (string | null)[] = [];
      await bout.begin(seat, step, (refusal) => refusals.push(refusal));
      await bout.settle();
      if (refusals.includes("halted")) throw new Breach("locked token", `${seat.name} cannot move ${uuid}`);
      bout.counts.add("Checks", "token free");
    }
  }
}

export async function checkAgreement(bout: Bout, [first, ...others]: Seat[]): Promise<void> {
  if (!first) return;
  const state = await first.evaluate(readState);
  for (const seat of others) {
    const [difference] = differences(state, await seat.evaluate(readState));
    if (!difference) continue;
    const { path, before, after } = difference;
    const views = `${first.name} has ${JSON.stringify(before)} and ${seat.name} has ${JSON.stringify(after)}`;
    throw new Breach("disagreement", `at ${path.join(".")}, ${views}`);
  }
  bout.ledger.reconcile(state.sheets as Sheets);
  bout.counts.add("Checks", "clients agree");
}
