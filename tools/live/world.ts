/** Leaves the user's world as it was found. */
import { isDeepStrictEqual } from "node:util";
import type { Data } from "../../src/rules/core/changes.ts";
import { Problem } from "../errors.ts";
import type { Seat, TestTable } from "../test-table.ts";
import {
  fileUnder,
  openScene,
  readContents,
  readWorldState,
  repair,
  setWorldState,
  type DocumentRecord,
  type Repairs,
  type WorldContents,
  type WorldState,
} from "./in-client.ts";

/** The name of a run's own scene and folders. */
export const OWN_NAME = "Speed Factor check";

/** A repair has consequences of its own, such as the card that ends a fight. */
const PASSES = 4;

/** When a document was last written is no part of the game. */
const withoutStats = (fields: Data): unknown =>
  JSON.parse(JSON.stringify(fields, (key, value: unknown) => (key === "_stats" ? undefined : value)));

function repairsFor(now: WorldContents, wanted: WorldContents): Repairs {
  const update = Object.entries(wanted).flatMap(([uuid, record]) => {
    const found = now[uuid]?.source ?? record.source;
    const changed = Object.entries(record.source).filter(
      ([key, value]) => !isDeepStrictEqual(withoutStats({ [key]: found[key] }), withoutStats({ [key]: value })),
    );
    return changed.length > 0 ? [{ ...record, source: { _id: found._id, ...Object.fromEntries(changed) } }] : [];
  });
  // What lies inside a missing document waits for the next pass.
  const absentFrom = (other: WorldContents, contents: WorldContents): [string, DocumentRecord][] =>
    Object.entries(contents).filter(([uuid, { parent }]) => !other[uuid] && (!parent || other[parent]));
  return {
    create: absentFrom(now, wanted).map(([, record]) => record),
    update,
    remove: absentFrom(wanted, now).map(([uuid]) => uuid),
  };
}

const idOf = ({ documentName, source }: DocumentRecord): string => `${documentName}.${String(source._id)}`;

/** Deletes what has been made since the backup, and undoes what has happened to the rest, such as an effect's running out. */
async function restoreDocuments(gm: Seat, wanted: WorldContents): Promise<void> {
  for (let pass = 0; ; pass += 1) {
    const repairs = repairsFor(await gm.evaluate(readContents), wanted);
    const faults = [
      ...repairs.create.map((record) => `${idOf(record)} is missing`),
      ...repairs.update.map((record) => `${idOf(record)} has changed`),
      ...repairs.remove.map((uuid) => `${uuid} is left over`),
    ];
    if (faults.length === 0) return;
    if (pass === PASSES) throw new Problem(`${faults.join("; ")}.`);
    await gm.evaluate(repair, repairs);
  }
}

export interface WorldBackup {
  state: WorldState;
  contents: WorldContents;
}

export async function backUpWorld(gm: Seat): Promise<WorldBackup> {
  return { contents: await gm.evaluate(readContents), state: await gm.evaluate(readWorldState) };
}

/** Players cannot move while the game is paused, and whatever names no rules expects the house rules. */
export async function prepareWorld(gm: Seat, { state }: WorldBackup): Promise<void> {
  await gm.evaluate(setWorldState, { ...state, paused: false, settings: { rules: {} } });
  await gm.evaluate(openScene, OWN_NAME);
}

/** The clock goes back first, or what had run out would run out again. */
export async function restoreWorld(gm: Seat, { state, contents }: WorldBackup): Promise<void> {
  await gm.evaluate(setWorldState, state);
  await restoreDocuments(gm, contents);
}

/** Runs a check with all that it makes filed in folders of its own, and afterwards, pass or fail, removes every trace. */
export async function tidily<Result>(
  { gm, player }: Pick<TestTable, "gm" | "player">,
  check: () => Promise<Result>,
): Promise<Result> {
  const backup = await backUpWorld(gm);
  try {
    for (const seat of [gm, player]) await seat.evaluate(fileUnder, OWN_NAME);
    return await check();
  } finally {
    await restoreWorld(gm, backup);
  }
}
