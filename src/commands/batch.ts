import { v14, type Write } from "../data/version-14.ts";
import { say } from "../data/words.ts";
import type { Change } from "../rules/core/changes.ts";
import { waitForOtherTabs } from "./active-tab.ts";
import { followUp, reversed } from "./follow-ups.ts";
import {
  closingWrite,
  isPlainlyWhole,
  isWhole,
  newBatch,
  openBatchesOf,
  openingWrite,
  rollbackWrites,
  type OpenBatch,
} from "./open-batches.ts";
import { isOutOfStep, reloadToAgree } from "./reload.ts";
import { OWN_WRITE } from "./writes.ts";

/** The option on every write of a batch. */
export const IN_BATCH = "speedFactorBatch";

/** The option on the writes that take a batch back. */
export const ROLLBACK = "speedFactorRollback";

/** A rollback that fails is tried again after a reload, but not for ever. */
const MOST_ROLLBACKS = 3;

/** The ids of the batches that this tab is seeing to. */
const underWay = new Set<string>();

/**
 * Whether Foundry gave back a document for each that was sent. It does not throw when the server refuses a write, or a
 * module vetoes one. With `diff` on, an update that changes nothing would be missing too.
 */
async function send(writes: Write[], more: object = {}): Promise<boolean> {
  const asked = writes.flatMap<unknown>((write) =>
    write.action === "create" ? write.data : write.action === "update" ? write.updates : write.ids,
  ).length;
  const options = { create: { keepEmbeddedIds: true }, update: { diff: false }, delete: {} };
  const results = await v14.foundry.documents.modifyBatch(
    writes.map((write) => ({ ...options[write.action], ...write, [OWN_WRITE]: true, [IN_BATCH]: true, ...more })),
  );
  return results.flat().length >= asked;
}

/** One that stays open does no harm, and is closed before the next command. */
async function close(user: User.Implementation, batch: OpenBatch): Promise<void> {
  await send([closingWrite(user, batch)]);
}

async function rollBack(user: User.Implementation, batch: OpenBatch): Promise<void> {
  if (batch.rollbacks >= MOST_ROLLBACKS) {
    console.error("Speed Factor | A part-saved command could not be taken back. It had overwritten this.", batch);
    ui.notifications.error(say("Card.notTakenBack"), { permanent: true, console: false });
    return close(user, batch);
  }
  const writes = [openingWrite(user, { ...batch, rollbacks: batch.rollbacks + 1 }), ...rollbackWrites(batch)];
  // When its dry run fails, Foundry shows the sender the rest of a batch as saved. Taking that back then fails too.
  if (!(await send(writes, { [ROLLBACK]: true }))) {
    reloadToAgree();
    return;
  }
  await followUp(batch.followUps.map(reversed));
  await close(user, batch);
}

async function finish(user: User.Implementation, batch: OpenBatch, landed: boolean): Promise<boolean> {
  const finished = landed && (await followUp(batch.followUps));
  // Follow-ups wait for the whole batch, so a clock that stands where this one would have left it was moved by another.
  await (finished ? close(user, batch) : rollBack(user, landed ? batch : { ...batch, followUps: [] }));
  return finished;
}

async function seeTo<Value>({ id }: OpenBatch, work: () => Promise<Value>): Promise<Value> {
  underWay.add(id);
  try {
    return await work();
  } finally {
    underWay.delete(id);
  }
}

/** Writes all of it and resolves to true, or takes back what landed and resolves to false. It throws only before it has sent. */
export function writeBatch(writes: Write[], followUps: Change[] = []): Promise<boolean> {
  const batch = newBatch(writes, followUps);
  if (isOutOfStep()) return Promise.resolve(false);
  const [only, another] = batch.entries;
  if (only?.action === "create" && !another && writes.length === 1 && followUps.length === 0) return send(writes);
  return seeTo(batch, async () => {
    const counted = await send([openingWrite(game.user, batch), ...writes]);
    return finish(game.user, batch, counted || isPlainlyWhole(batch));
  });
}

/** A player's note is the player's word, so a GM acts only on a GM's. */
function leftOpen(): { user: User.Implementation; batch: OpenBatch }[] {
  const users = game.user.isActiveGM ? game.users.filter(({ isGM }) => isGM) : [game.user];
  const found = users.flatMap((user) => openBatchesOf(user).map((batch) => ({ user, batch })));
  return isOutOfStep() ? [] : found.filter(({ batch }) => !underWay.has(batch.id));
}

/** Finishes or takes back each batch whose tab closed before it could. */
export async function closeOpenBatches(): Promise<void> {
  // Its tab may still be there, and about to take it back.
  if (leftOpen().some(({ user, batch }) => user.active && !isWhole(batch))) await waitForOtherTabs();
  for (const { user, batch } of leftOpen())
    await seeTo(batch, () => finish(user, batch, batch.rollbacks === 0 && isWhole(batch)));
}
