/** Leaves a borrowed world as it was found. */
import { isDeepStrictEqual } from "node:util";
import { Problem } from "../command.ts";
import type { Seat, Table } from "../scenario/table.ts";
import type { Data } from "../shape.ts";
import type { Census, Conditions, Entry, Repairs } from "./in-client.ts";
import { fileUnder, openScene, readConditions, repair, setConditions, takeCensus } from "./in-client.ts";

/** The name of a run's own scene and folders. */
export const OWN_NAME = "Speed Factor check";

/** A repair has consequences of its own, such as the card that ends a fight. */
const PASSES = 4;

/** When a document was last written is no part of the game. */
const essence = (fields: Data): unknown =>
  JSON.parse(JSON.stringify(fields, (key, value: unknown) => (key === "_stats" ? undefined : value)));

function repairsFor(now: Census, wanted: Census): Repairs {
  const update = Object.entries(wanted).flatMap(([uuid, entry]) => {
    const found = now[uuid]?.source ?? entry.source;
    const changed = Object.entries(entry.source).filter(
      ([key, value]) => !isDeepStrictEqual(essence({ [key]: found[key] }), essence({ [key]: value })),
    );
    return changed.length > 0 ? [{ ...entry, source: { _id: found._id, ...Object.fromEntries(changed) } }] : [];
  });
  // What lies inside a missing document waits for the next pass.
  const absentFrom = (other: Census, census: Census): [string, Entry][] =>
    Object.entries(census).filter(([uuid, { parent }]) => !other[uuid] && (!parent || other[parent]));
  return {
    create: absentFrom(now, wanted).map(([, entry]) => entry),
    update,
    remove: absentFrom(wanted, now).map(([uuid]) => uuid),
  };
}

const idOf = ({ documentName, source }: Entry): string => `${documentName}.${String(source._id)}`;

/** Deletes what has been made since the census, and undoes what has happened to the rest, such as an effect's running out. */
async function restoreDocuments(gm: Seat, wanted: Census): Promise<void> {
  for (let pass = 0; ; pass += 1) {
    const repairs = repairsFor(await gm.evaluate(takeCensus), wanted);
    const faults = [
      ...repairs.create.map((entry) => `${idOf(entry)} is missing`),
      ...repairs.update.map((entry) => `${idOf(entry)} has changed`),
      ...repairs.remove.map((uuid) => `${uuid} is left over`),
    ];
    if (faults.length === 0) return;
    if (pass === PASSES) throw new Problem(`${faults.join("; ")}.`);
    await gm.evaluate(repair, repairs);
  }
}

export interface Bookmark {
  conditions: Conditions;
  census: Census;
}

export async function markWorld(gm: Seat): Promise<Bookmark> {
  return { census: await gm.evaluate(takeCensus), conditions: await gm.evaluate(readConditions) };
}

/** Players cannot move while the game is paused, and whatever names no rules expects the house rules. */
export async function borrowWorld(gm: Seat, { conditions }: Bookmark): Promise<void> {
  await gm.evaluate(setConditions, { ...conditions, paused: false, settings: { rules: {} } });
  await gm.evaluate(openScene, OWN_NAME);
}

/** The clock goes back first, or what had run out would run out again. */
export async function returnWorld(gm: Seat, { conditions, census }: Bookmark): Promise<void> {
  await gm.evaluate(setConditions, conditions);
  await restoreDocuments(gm, census);
}

/** Runs a check with all that it makes filed in folders of its own, and afterwards, pass or fail, removes every trace. */
export async function tidily<Result>(
  { gm, player }: Pick<Table, "gm" | "player">,
  check: () => Promise<Result>,
): Promise<Result> {
  const bookmark = await markWorld(gm);
  try {
    for (const seat of [gm, player]) await seat.evaluate(fileUnder, OWN_NAME);
    return await check();
  } finally {
    await returnWorld(gm, bookmark);
  }
}
