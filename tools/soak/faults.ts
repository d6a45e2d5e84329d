/** What goes wrong at a real table. Each returns false where there is nothing for it to happen to. */
import type { QueryFault } from "../host/headless/network.ts";
import type { Seat } from "../host/headless/table.ts";
import type { Bout } from "./bout.ts";
import type { View } from "./client.ts";
import { combatantOf } from "./deeds.ts";
import { veto } from "./in-client.ts";
import { notesIn } from "./ledger.ts";
import { PLAYERS } from "./session.ts";

type Fault = (bout: Bout, view: View) => Promise<boolean>;

async function leave(bout: Bout, seat: Seat | undefined): Promise<boolean> {
  if (!seat) return false;
  bout.note(`${seat.name} leaves`);
  await bout.session.leave(seat);
  return true;
}

export async function join(bout: Bout, name: string): Promise<boolean> {
  bout.note(`${name} joins`);
  await bout.session.join(name);
  return true;
}

async function reload(bout: Bout, seat: Seat | undefined): Promise<boolean> {
  return seat !== undefined && (await leave(bout, seat)) && join(bout, seat.name);
}

function secondGM(name: string): Fault {
  return async (bout) => bout.session.gms.length === 1 && join(bout, name);
}

function deleting(choices: (view: View) => string[]): Fault {
  return async (bout, view) => {
    const [gm, uuid] = [bout.anyGM(), bout.random.any(choices(view))];
    // Foundry itself complains when two users delete the same thing.
    if (!gm || !uuid || bout.deleting) return false;
    bout.deleting = true;
    await bout.begin(gm, { kind: "delete", uuid });
    return true;
  };
}

/** Two writes of one number would overwrite each other in any system, so this one waits for a quiet moment. */
async function typeHitPoints(bout: Bout): Promise<boolean> {
  const { uuid, sheet } = bout.random.pick(bout.cast.creatures);
  const [seat, hp] = [bout.ownerOf(uuid), bout.random.die(6) - 3];
  if (!seat) return false;
  await bout.settle();
  if (bout.ledger.hasOpenBatch || !bout.session.seats.includes(seat)) return false;
  await bout.begin(seat, { kind: "update", uuid: sheet, changes: { "system.hp.value": hp } }, (refusal) => {
    if (!refusal) bout.ledger.type(sheet, hp);
  });
  await bout.settle();
  return true;
}

async function addCombatant(bout: Bout, { combat }: View): Promise<boolean> {
  const [gm, data] = [bout.anyGM(), combatantOf(bout, bout.random.pick(bout.cast.creatures))];
  if (!gm || !combat) return false;
  await bout.begin(gm, { kind: "create", documentName: "Combatant", data, parent: combat.uuid });
  return true;
}

async function moveDoor(bout: Bout, { doors }: View): Promise<boolean> {
  const [gm, uuid] = [bout.anyGM(), bout.random.any(doors)];
  if (!gm || !uuid) return false;
  await bout.begin(gm, { kind: "update", uuid, changes: { ds: bout.random.die(2) - 1 } });
  return true;
}

const VETOED = [
  ...["Item", "ActiveEffect"].flatMap((name) => ["preCreate", "preUpdate", "preDelete"].map((step) => step + name)),
  ...["preUpdateActor", "preUpdateCombat", "preCreateChatMessage"].flatMap((hook) => [hook, hook]),
  "preUpdateCombatant",
  "preUpdateChatMessage",
  "preCreateRegion",
];

/** These two lie in wait for a write, and so can meet with any other fault. */
export async function endangerWrites(bout: Bout): Promise<void> {
  const { random, session, counts } = bout;
  if (random.oneIn(8)) {
    const [seat, hook] = [(!random.oneIn(5) && bout.anyGM()) || random.pick(session.seats), random.pick(VETOED)];
    bout.note(`(a module of ${seat.name}'s will veto ${hook})`);
    await seat.evaluate(veto, hook);
    counts.add("Faults injected", "veto set");
  }
  let batches = random.oneIn(10) ? random.pick([1, 1, 2]) : 0;
  if (batches === 0) return;
  session.table.stopBatches(({ operations }) => {
    // The system gives up on a rollback that has failed three times, and says so.
    const isLastRollback = operations.flatMap(notesIn).some(([, note]) => note && note.rollbacks >= 3);
    if (operations.length < 2 || isLastRollback || batches-- < 1) return undefined;
    const written = random.die(operations.length) - 1;
    bout.note(`(a batch stops after ${written} of ${operations.length})`);
    counts.add("Faults injected", "batch half written");
    return written;
  });
}

/** The ledger counts gear, so none is deleted by hand. */
const arms = ({ tokens }: View): string[] =>
  tokens.flatMap(({ items }) => items.flatMap(({ uuid, type }) => (type === "gear" ? [] : uuid)));

/** Each with its weight. Loading a client is most of a fight's cost, so those that load one are rarer. */
const FAULTS: [string, number, Fault][] = [
  ["player reloads", 2, (bout) => reload(bout, bout.session.seat(bout.random.pick(PLAYERS)))],
  ["GM reloads", 2, (bout) => reload(bout, bout.anyGM())],
  ["GM leaves", 2, (bout) => leave(bout, bout.anyGM())],
  ["second GM joins", 2, secondGM("Assistant")],
  ["second tab opens", 2, secondGM("Gamemaster")],
  ["hit points typed", 3, typeHitPoints],
  ["combatant added", 2, addCombatant],
  ["token deleted", 4, deleting(({ tokens }) => tokens.map(({ uuid }) => uuid))],
  ["actor deleted", 3, deleting(({ tokens }) => tokens.flatMap(({ actor }) => actor?.match(/Actor\.\w+$/) ?? []))],
  ["door moved", 3, moveDoor],
  ["item deleted", 4, deleting(arms)],
  ["effect deleted", 6, deleting(({ tokens }) => tokens.flatMap(({ effects }) => effects))],
  ["combatant deleted", 4, deleting(({ combat }) => combat?.combatants ?? [])],
  ["card deleted", 10, deleting(({ cards }) => cards.slice(-2).map((id) => `ChatMessage.${id}`))],
  ["combat deleted", 2, deleting(({ combat }) => (combat ? [combat.uuid] : []))],
];

const WEIGHTED = FAULTS.flatMap((entry) => Array<typeof entry>(entry[1]).fill(entry));

export async function injectFault(bout: Bout): Promise<void> {
  const [name, , fault] = bout.random.pick(WEIGHTED);
  const inFlight = bout.session.network.queue.length > 0;
  if (!(await fault(bout, await bout.view()))) return;
  bout.counts.add("Faults injected", name);
  if (inFlight) bout.counts.add("Play", "faults with messages in flight");
}

const QUERY_FAULTS: [QueryFault, string][] = [
  ["repeat", "query repeated"],
  ["drop", "query dropped"],
  ["drop-answer", "answer dropped"],
  ["hold", "query delayed"],
];

export function disturbQuery(bout: Bout): void {
  if (!bout.random.oneIn(4)) return;
  const [fault, name] = bout.random.pick(QUERY_FAULTS);
  bout.note(`(${name})`);
  bout.releases.push(bout.session.network.disturb(fault));
  bout.counts.add("Faults injected", name);
}
