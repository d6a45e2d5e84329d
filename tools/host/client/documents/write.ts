/** The requesting client's half of a write: clean, validate, run the pre-steps, send. */
import type { Data, Operation, Source } from "../../server/protocol.ts";
import { asData } from "../data/container-fields.ts";
import { Hooks } from "../hooks.ts";
import type { RecordedNotifications } from "../inert-interface.ts";
import { request } from "../link.ts";
import { configOf, game, ui } from "../state.ts";
import { expandObject, isEmpty } from "../utils.ts";
import type { Combat } from "./combat.ts";
import type { Document } from "./document.ts";
import { collectionOf } from "./lookup.ts";

export interface WriteRequest extends Data {
  action: Operation["action"];
  documentName: string;
  parent?: Document | null;
  data?: unknown[];
  updates?: Data[];
  ids?: string[];
}

interface Scope {
  documentName: string;
  parent: Document | null;
  options: Data;
}

/** Null for a document that was vetoed, or that would not change. */
type Prepared = Source | null;

function stored({ documentName, parent }: Scope, id: unknown): Document {
  const document = collectionOf(parent, documentName).get(id);
  if (!document) throw new Error(`${documentName} "${String(id)}" does not exist`);
  return document;
}

function hookAllows(action: string, { documentName, options }: Scope, ...args: unknown[]): boolean {
  return options.noHook === true || Hooks.call(`pre${action}${documentName}`, ...args, options, game.userId);
}

async function prepareCreate(scope: Scope, given: unknown): Promise<Prepared> {
  const { documentName, parent, options } = scope;
  const data = expandObject(asData(given));
  if (!options.keepId) delete data._id;
  const document = new (configOf(documentName).documentClass)(data, { parent });
  if ((await document._preCreate(data, options, game.user)) === false) return null;
  return hookAllows("Create", scope, document, data) ? (document.toObject() as Source) : null;
}

async function prepareUpdate(scope: Scope, update: Data): Promise<Prepared> {
  const { options } = scope;
  const document = stored(scope, update._id);
  const changes = document.updateSource(update, { dryRun: true, diff: false, recursive: options.recursive });
  if ((await document._preUpdate(changes, options, game.user)) === false) return null;
  if (!hookAllows("Update", scope, document, changes)) return null;
  const changed = document.updateSource(changes, { dryRun: true, diff: options.diff });
  const moves = document.id in ((options._movement ?? {}) as Data);
  return isEmpty(changed) && !moves ? null : { ...changed, _id: document.id };
}

async function prepareDelete(scope: Scope, id: string): Promise<Prepared> {
  const document = stored(scope, id);
  if ((await document._preDelete(scope.options, game.user)) === false) return null;
  return hookAllows("Delete", scope, document) ? { _id: id } : null;
}

async function prepare(write: WriteRequest): Promise<Operation> {
  const { action, documentName, parent = null, pack, data, updates, ids, ...rest } = write;
  if (pack ?? parent?.pack) throw new Error("The system's compendium packs are locked");
  const options: Data = { action, render: true, ...(action === "update" && { diff: true }), ...rest };
  if ("rollMode" in options) throw new Error("rollMode is deprecated in version 14: use messageMode");
  const scope = { documentName, parent, options };
  const doomed = options.deleteAll ? [...collectionOf(parent, documentName).keys()] : ids;
  const inputs = { create: data, update: updates, delete: doomed }[action];
  if (!Array.isArray(inputs))
    throw new Error(`A ${documentName} operation needs an action and its data, updates or ids`);

  const results: Prepared[] = [];
  for (const input of inputs) {
    if (action === "create") results.push(await prepareCreate(scope, input));
    else if (action === "update") results.push(await prepareUpdate(scope, input as Data));
    else results.push(await prepareDelete(scope, input as string));
  }
  const entries = results.filter((result) => result !== null);
  const operation = { action, documentName, parentUuid: parent?.uuid ?? null, entries, options };
  if (documentName === "Combatant") (parent as Combat).keepCurrentCombatant(operation);
  return operation;
}

/** An operation with nothing left to do is not sent, and has no result. assumption: batch-veto */
async function commit(operations: Operation[]): Promise<Document[][]> {
  const effective = operations.filter((operation) => operation.entries.length > 0);
  if (effective.length === 0) return [];
  const results = (await request({ type: "batch", operations: effective })) as Document[][];
  // The store may have added an operation of its own.
  return results.slice(0, effective.length);
}

export async function modify(write: WriteRequest): Promise<Document[]> {
  return (await commit([await prepare(write)]))[0] ?? [];
}

/**
 * No operation sees an earlier one. types: client/documents/_module.d.mts
 * The server's refusal is shown and not thrown. foundryvtt/foundryvtt#14356; assumption: batch-refusal
 */
export async function modifyBatch(writes: WriteRequest[]): Promise<Document[][]> {
  const operations: Operation[] = [];
  for (const write of writes) operations.push(await prepare(write));
  return commit(operations).catch((error: unknown) => {
    const { message, cause = [] } = error as Error;
    (ui.notifications as RecordedNotifications).error(message);
    return cause as Document[][];
  });
}
