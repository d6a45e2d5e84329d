import * as v from "valibot";
import { readRecord } from "../data/records.ts";
import { SYSTEM_ID } from "../data/settings.ts";
import { v14, type Write } from "../data/version-14.ts";
import { viewerOf } from "../documents/creatures.ts";
import { ChangeSchema, equal, isData, type Change, type Data } from "../rules/core/changes.ts";

// Foundry does not roll a batch back. So each batch first notes on its sender's User what it is about to overwrite, and
// stays open until that note is removed. Whoever finds one open can finish it or roll it back.

const FLAG = `flags.${SYSTEM_ID}.openBatches`;

/** `after` is kept for numbers alone, by which one that has been typed over since is known. */
const FieldSchema = v.object({ key: v.string(), before: v.optional(v.unknown()), after: v.optional(v.number()) });

const EntrySchema = v.variant("action", [
  v.object({ action: v.literal("create"), uuid: v.string() }),
  v.object({ action: v.literal("update"), uuid: v.string(), fields: v.array(FieldSchema) }),
  v.object({ action: v.literal("delete"), uuid: v.string(), source: v.looseObject({}) }),
]);

const OpenBatchSchema = v.object({
  id: v.string(),
  entries: v.array(EntrySchema),
  /** What a batch cannot hold, and so follows it: the clock, and tokens put back. */
  followUps: v.array(ChangeSchema),
  rollbacks: v.number(),
});

type Field = v.InferOutput<typeof FieldSchema>;
type Entry = v.InferOutput<typeof EntrySchema>;
export type OpenBatch = v.InferOutput<typeof OpenBatchSchema>;

type Stored = foundry.abstract.Document.Any;

function documentAt(uuid: string): Stored | null {
  return fromUuidSync(uuid) as Stored | null;
}

function storedValue(uuid: string, key: string): unknown {
  return foundry.utils.getProperty(documentAt(uuid)?._source ?? {}, key);
}

function fieldsChangedBy(uuid: string, update: Data, prefix = ""): Field[] {
  return Object.entries(update).flatMap(([name, given]): Field[] => {
    const key = prefix + name;
    const [before, after] = [storedValue(uuid, key), given === v14._del ? undefined : given];
    if (isData(before) && isData(after)) return fieldsChangedBy(uuid, after, `${key}.`);
    if (given === undefined || equal(before, after)) return [];
    return [{ key, before, ...(typeof after === "number" && { after }) }];
  });
}

function entriesOf(write: Write): Entry[] {
  const uuidOf = (id: unknown): string => [write.parent?.uuid ?? [], write.documentName, String(id)].flat().join(".");
  if (write.action === "create")
    return write.data.map((data) => ({ action: "create", uuid: uuidOf((data as Data)._id) }));
  if (write.action === "delete")
    return write.ids.map(uuidOf).map((uuid) => ({ action: "delete", uuid, source: { ...documentAt(uuid)?._source } }));
  return (write.updates as Data[]).flatMap((update): Entry[] => {
    const uuid = uuidOf(update._id);
    const fields = fieldsChangedBy(uuid, update);
    return fields.length > 0 ? [{ action: "update", uuid, fields }] : [];
  });
}

/** Call before the writes are sent. What they create must have its id, and no update may hold a `_replace`. */
export function newBatch(writes: Write[], followUps: Change[]): OpenBatch {
  const entries = foundry.utils.deepClone(writes.flatMap(entriesOf));
  return { id: foundry.utils.randomID(), entries, followUps, rollbacks: 0 };
}

function flagWrite({ id }: User.Implementation, batch: string, value: unknown): Write {
  const updates = [{ _id: id, [`${FLAG}.${batch}`]: value }];
  return { action: "update", documentName: "User", updates, noHook: true, render: false };
}

export function openingWrite(user: User.Implementation, batch: OpenBatch): Write {
  return flagWrite(user, batch.id, JSON.stringify(batch));
}

export function closingWrite(user: User.Implementation, { id }: OpenBatch): Write {
  return flagWrite(user, id, v14._del);
}

export function openBatchesOf(user: User.Implementation): OpenBatch[] {
  const stored: unknown = foundry.utils.getProperty(user, FLAG);
  return Object.values(isData(stored) ? stored : {}).flatMap(
    (json) =>
      readRecord({ kind: "batch", uuid: user.uuid, name: user.name }, () =>
        v.parse(OpenBatchSchema, JSON.parse(String(json))),
      ) ?? [],
  );
}

/** The batch that made this message, for as long as it may still be rolled back. */
export function openBatchWith({ author, uuid }: ChatMessage.Implementation): OpenBatch | undefined {
  const batches = author ? openBatchesOf(author) : [];
  return batches.find(({ entries }) => entries.some((entry) => entry.action === "create" && entry.uuid === uuid));
}

function changedFields({ uuid, fields }: Extract<Entry, { action: "update" }>): Field[] {
  return documentAt(uuid) ? fields.filter(({ key, before }) => !equal(storedValue(uuid, key), before)) : [];
}

function hasLanded(entry: Entry): boolean {
  if (entry.action === "update") return changedFields(entry).length > 0;
  return (documentAt(entry.uuid) !== null) === (entry.action === "create");
}

function partsOf(uuid: string): { parent: string; documentName: string; id: string } {
  const steps = uuid.split(".");
  const [documentName = "", id = ""] = steps.splice(-2);
  return { parent: steps.join("."), documentName, id };
}

/** What it was written to has been deleted since, and can no longer tell. */
function isOrphaned({ action, uuid }: Entry): boolean {
  const holder = action === "update" ? uuid : partsOf(uuid).parent;
  return holder !== "" && !documentAt(holder);
}

/** Judged by the documents as this client holds them. */
export function isWhole({ entries }: OpenBatch): boolean {
  return entries.every((entry) => isOrphaned(entry) || hasLanded(entry));
}

/** As `isWhole`, but a missing document proves nothing: another user's deletion of it may have stopped the batch. */
export function isPlainlyWhole({ entries }: OpenBatch): boolean {
  return entries.every((entry) => documentAt(entry.uuid) && hasLanded(entry));
}

function inverseOf(entry: Entry): Write[] {
  if (isOrphaned(entry) || !hasLanded(entry)) return [];
  const { documentName, id, parent: holder } = partsOf(entry.uuid);
  const parent = holder ? documentAt(holder) : null;
  // The module that refused part of the batch would refuse its inverse too.
  const scope = { documentName, parent, noHook: true, turnEvents: false };
  if (entry.action === "create") return [{ ...scope, action: "delete", ids: [id] }];
  if (entry.action === "delete") return [{ ...scope, action: "create", data: [entry.source], keepId: true }];
  const restored = changedFields(entry)
    .filter(({ key, after }) => after === undefined || storedValue(entry.uuid, key) === after)
    .map(({ key, before }) => [key, before === undefined ? v14._del : before] as const);
  return restored.length > 0
    ? [{ ...scope, action: "update", updates: [{ _id: id, ...Object.fromEntries(restored) }] }]
    : [];
}

/** The writes that take back whatever part has landed. */
export function rollbackWrites({ entries }: OpenBatch): Write[] {
  return entries.toReversed().flatMap(inverseOf);
}

/** A player whose batch has left one of these actors, which the player owns, half written. Only that player's tab can mend it. */
export function playerStillSaving(actors: string[]): User.Implementation | undefined {
  return game.users.find((user) => {
    const unfinished = user.isGM ? [] : openBatchesOf(user).filter((batch) => batch.rollbacks > 0 || !isWhole(batch));
    const uuids = unfinished.flatMap(({ entries }) => entries.map(({ uuid }) => uuid));
    return actors.some((actor) => uuids.some((uuid) => uuid.startsWith(actor)) && viewerOf(user).owns(actor));
  });
}
