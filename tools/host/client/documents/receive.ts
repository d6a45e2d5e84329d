/** Every client's half of a write: change the sources, prepare again, run the post-steps. */
import { applyOperation, type Documents, existing } from "../../server/apply.ts";
import { collectionField } from "../../server/json.ts";
import { type Batch, type Operation, type Source, type World, WORLD_DOCUMENTS } from "../../server/protocol.ts";
import { SHARED } from "../data/model.ts";
import { guarded, Hooks } from "../hooks.ts";
import { configOf, game } from "../state.ts";
import type { Document } from "./document.ts";
import { collectionOf, worldDocument } from "./lookup.ts";
import { TokenDocument } from "./token.ts";

/** The client's copy of the world. Documents share these very objects as their `_source`. */
let sources: Documents = {};

function admit(documentName: string, source: Source): void {
  const { documentClass } = configOf(documentName);
  const cleaned = documentClass.cleanData(documentClass.migrateSource(source));
  for (const key of Object.keys(source)) Reflect.deleteProperty(source, key);
  const document = new documentClass(Object.assign(source, cleaned), { [SHARED]: true });
  if (document.validate({ strict: false })) collectionOf(null, documentName).set(source._id, document);
  else game.collections.get(documentName)?.invalidDocumentIds.add(source._id);
}

export function loadDocuments(world: World): void {
  sources = world.documents;
  for (const name of WORLD_DOCUMENTS) for (const source of world.documents[name]) admit(name, source);
  TokenDocument._preventActorDeltaAccess = false;
}

const lineage = (document: Document | null): Document[] => (document ? [document, ...lineage(document.parent)] : []);

/** The token that a document is under, or else its world document. */
function holderOf(document: Document): Document {
  return document.parent && !(document instanceof TokenDocument) ? holderOf(document.parent) : document;
}

/** Prepares a holder, and the tokens and synthetic actors built from it. */
function refresh(holder: Document): void {
  if (holder instanceof TokenDocument) holder.refreshActor();
  holder.reset();
  if (holder.documentName !== "Actor") return;
  for (const scene of game.scenes) {
    for (const dependent of scene.tokens.filter(({ actorId }) => actorId === holder.id)) refresh(dependent);
  }
}

function apply(operation: Operation, parent: Document | null): Document[] {
  const { action, documentName, entries } = operation;
  const find = (): Document[] => entries.flatMap(({ _id }) => collectionOf(parent, documentName).get(_id) ?? []);
  const known = find();
  applyOperation(sources, operation);
  if (action === "update") new Set(known.map(holderOf)).forEach(refresh);
  else if (parent) refresh(holderOf(parent));
  else {
    for (const { _id } of entries) {
      if (action === "create") admit(documentName, existing(sources[documentName] ?? [], documentName, _id));
      else collectionOf(null, documentName).delete(_id);
    }
  }
  return action === "create" ? find() : known;
}

/** assumption: batch-options */
function announce(operation: Operation, parent: Document | null, documents: Document[], userId: string): void {
  const { action, documentName, entries } = operation;
  const options = { ...operation.options, parent };
  const hook = `${action}${documentName}`;
  for (const [index, document] of documents.entries()) {
    const data = entries[index] ?? {};
    guarded(`${hook} of ${document.uuid}`, () => {
      if (action === "create") document._onCreate(data, options, userId);
      else if (action === "update") document._onUpdate(data, options, userId);
      else document._onDelete(options, userId);
    });
    Hooks.callAll(hook, document, ...(action === "update" ? [data] : []), options, userId);
  }
  if (!parent || parent instanceof TokenDocument) return;

  const verb = ({ create: "Create", update: "Update", delete: "Delete" } as const)[action];
  const details = action === "delete" ? entries.map(({ _id }) => _id) : entries;
  const field = collectionField(parent.documentName, documentName);
  for (const ancestor of lineage(parent)) {
    guarded(`${hook} under ${ancestor.uuid}`, () => {
      ancestor[`_on${verb}DescendantDocuments`](parent, field, documents, details, options, userId);
    });
  }
}

/** Hooks for one operation fire before the next is applied, so a listener can see half a batch. */
export function receiveBatch({ operations, userId }: Batch, ownRequest: boolean): Document[][] {
  return operations.map((operation) => {
    const parent = worldDocument(operation.parentUuid);
    const documents = apply(operation, parent);
    announce(operation, parent, documents, userId);
    // Left to the connection that asked, so that it happens once. types: client/documents/combat.d.mts (_onDeleteTokens)
    if (ownRequest && operation.action === "delete" && operation.documentName === "Token") {
      queueMicrotask(() => {
        const tokens = documents.filter((document) => document instanceof TokenDocument);
        for (const combat of game.combats) void combat.removeTokens(tokens);
      });
    }
    return documents;
  });
}
