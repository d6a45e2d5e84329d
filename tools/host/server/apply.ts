/** Writes operations into plain sources. The store and every client run this same code, so their copies agree. */
import { applyDelta, recordChanges, recordCollections } from "./actor-delta.ts";
import { collectionField, merge, throughJson } from "./json.ts";
import type { Data, Operation, Source } from "./protocol.ts";

export type Documents = Partial<Record<string, Source[]>>;

export interface Located {
  documentName: string;
  source: Source;
}

export function findSource(sources: Source[] | undefined, id: unknown): Source | undefined {
  return sources?.find((source) => source._id === id);
}

export function tokenActor(documents: Documents, token: Source): Source | undefined {
  const base = findSource(documents.Actor, token.actorId);
  return base && !token.actorLink ? applyDelta(base, (token.delta ?? {}) as Data) : base;
}

/** The documents of one kind under a parent. Under a token that is a fresh copy of its synthetic actor. */
export function siblings(documents: Documents, parent: Located | undefined, documentName: string): Source[] {
  if (!parent) {
    const sources = documents[documentName];
    if (!sources) throw new Error(`${documentName} is not a world document`);
    return sources;
  }
  if (parent.documentName === "Token" && documentName === "Actor") {
    const actor = parent.source.actorLink ? undefined : tokenActor(documents, parent.source);
    return actor ? [actor] : [];
  }
  return (parent.source[collectionField(parent.documentName, documentName)] ??= []) as Source[];
}

export function existing(sources: Source[], documentName: string, id: string): Source {
  const source = findSource(sources, id);
  if (!source) throw new Error(`${documentName} "${id}" does not exist`);
  return source;
}

/** Every document along a UUID, outermost first. */
export function ancestry(documents: Documents, uuid: string | null): Located[] {
  const chain: Located[] = [];
  for (const [, documentName = "", id = ""] of (uuid ?? "").matchAll(/([^.]+)\.([^.]+)/g)) {
    chain.push({ documentName, source: existing(siblings(documents, chain.at(-1), documentName), documentName, id) });
  }
  return chain;
}

function applyTo(sources: Source[], { action, documentName, entries, parentUuid }: Operation): void {
  for (const entry of entries) {
    if (action === "create") {
      // foundryvtt/foundryvtt#9223 and #14156; assumption: taken-id
      const taken = findSource(sources, entry._id);
      if (taken && parentUuid) throw new Error(`The ${documentName} id "${entry._id}" is already taken`);
      if (taken) sources.splice(sources.indexOf(taken), 1);
      sources.push(throughJson(entry));
    } else if (action === "update") merge(existing(sources, documentName, entry._id), entry, documentName);
    else sources.splice(sources.indexOf(existing(sources, documentName, entry._id)), 1);
  }
}

export function applyOperation(documents: Documents, operation: Operation): void {
  const chain = ancestry(documents, operation.parentUuid);
  const parent = chain.at(-1);
  const sources = siblings(documents, parent, operation.documentName);
  const token = chain.find((link) => link.documentName === "Token")?.source;
  if (!token) {
    applyTo(sources, operation);
    // types: client/documents/combatant.d.mts (combatTurn)
    const { combatTurn } = operation.options;
    if (parent?.documentName === "Combat" && combatTurn !== undefined) parent.source.turn = combatTurn;
    return;
  }

  const actor = chain.find((link) => link.documentName === "Actor")?.source ?? sources[0];
  if (!actor) throw new Error(`Token "${token._id}" has no synthetic actor`);
  const before = throughJson(actor);
  const delta = (token.delta ??= {}) as Data;
  if (parent?.source === token) {
    if (operation.action !== "update") throw new Error("A synthetic actor can only be updated");
    for (const entry of operation.entries) recordChanges(delta, entry);
  }
  applyTo(sources, operation);
  recordCollections(delta, existing(documents.Actor ?? [], "Actor", actor._id), before, actor);
}
