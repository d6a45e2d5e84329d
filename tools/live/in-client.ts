/** Each of these functions runs inside a client, alone. */
import type { Data } from "../../src/rules/core/changes.ts";
import type { Collection, Stored } from "../client-types.ts";

interface Document extends Stored {
  documentName: string;
  parent: Document | null;
  folder?: unknown;
  updateSource(changes: Data): unknown;
}

declare const game: Record<string, Collection<Document>> & {
  system: { id: string; api?: { idle(): Promise<void> } };
  user: Stored & { isGM: boolean };
  users: Collection<Document & { active: boolean }>;
  folders: Collection<Document & { type: string }>;
  settings: {
    settings: Map<string, { namespace: string; key: string; scope: string }>;
    get(namespace: string, key: string): unknown;
    set(namespace: string, key: string, value: unknown): Promise<unknown>;
  };
  paused: boolean;
  togglePause(pause: boolean, options: { broadcast: boolean }): unknown;
  time: { worldTime: number; set(time: number): Promise<unknown> };
};
declare const CONFIG: Record<string, { documentClass: { create(data: unknown): Promise<unknown> } }>;
declare const Hooks: { on(hook: string, listener: (document: Document) => void): number };
declare const foundry: { documents: { modifyBatch(writes: Data[]): Promise<unknown> } };
declare const globalThis: { filingChecks?: boolean };
declare function fromUuidSync(uuid: string): Document | null;
declare function _replace(value: unknown): unknown;

export interface DocumentRecord {
  documentName: string;
  parent: string | null;
  /** Without the documents embedded in it, which have entries of their own. */
  source: Data;
}

/** By UUID: parents before their children, and in an order in which they can be deleted. */
export type WorldContents = Record<string, DocumentRecord>;

export async function readContents(): Promise<WorldContents> {
  await game.system.api?.idle();
  const contents: WorldContents = {};
  const embedded = ["items", "effects", "tokens", "regions", "combatants"];
  const count = (document: Document, parent: string | null): void => {
    const fields = Object.entries(JSON.parse(JSON.stringify(document.toObject())) as Data);
    const source = Object.fromEntries(fields.filter(([key]) => !embedded.includes(key)));
    contents[document.uuid] = { documentName: document.documentName, parent, source };
    for (const [key] of fields.filter(([key]) => embedded.includes(key))) {
      for (const child of (Reflect.get(document, key) as Collection<Document>).contents) count(child, document.uuid);
    }
  };
  for (const kind of ["combats", "scenes", "actors", "items", "macros", "tables", "journal", "folders", "messages"]) {
    for (const document of game[kind]?.contents ?? []) count(document, null);
  }
  // The rest of a user is the server's business, or changes with every login.
  for (const user of game.users.contents) {
    const { _id, hotbar, character } = user.toObject();
    contents[user.uuid] = { documentName: "User", parent: null, source: { _id, hotbar, character } };
  }
  return contents;
}

export interface Repairs {
  create: DocumentRecord[];
  /** With only the fields to put back. */
  update: DocumentRecord[];
  remove: string[];
}

export async function repair({ create, update, remove }: Repairs): Promise<void> {
  const place = ({ documentName, parent }: DocumentRecord): Data => ({
    documentName,
    parent: parent && fromUuidSync(parent),
  });
  const whole = ({ source }: DocumentRecord): Data =>
    Object.fromEntries(
      Object.entries(source).map(([key, value]) => [key, value instanceof Object ? _replace(value) : value]),
    );
  const writes = [
    ...create.map((record) => ({ ...place(record), action: "create", data: [record.source], keepId: true })),
    ...update.map((record) => ({ ...place(record), action: "update", updates: [whole(record)] })),
  ];
  // At once, or the system would put out a flame whose torch had not yet been lit again.
  if (writes.length > 0) await foundry.documents.modifyBatch(writes);
  for (const uuid of remove) {
    // The system may still be answering the last change: ending a fight, for one, removes some of its cards.
    await game.system.api?.idle();
    await fromUuidSync(uuid)?.delete();
  }
}

/** From now on, what this client makes outside any folder goes into the folder of that name, while there is one. */
export async function fileUnder(name: string): Promise<void> {
  const types = ["Actor", "Item", "Macro", "Scene"];
  if (game.user.isGM) await CONFIG.Folder?.documentClass.create(types.map((type) => ({ name, type })));
  if (globalThis.filingChecks) return;
  globalThis.filingChecks = true;
  for (const type of types) {
    Hooks.on(`preCreate${type}`, (document) => {
      const folder = game.folders.contents.findLast((each) => each.name === name && each.type === type);
      if (folder && !document.parent && !document.folder) document.updateSource({ folder: folder.id });
    });
  }
}

/** What a world holds besides documents. */
export interface WorldState {
  paused: boolean;
  time: number;
  /** The system's world settings, by key. */
  settings: Data;
}

export function readWorldState(): WorldState {
  const { id } = game.system;
  const own = [...game.settings.settings.values()].filter((each) => each.namespace === id && each.scope === "world");
  const settings = Object.fromEntries(own.map(({ key }) => [key, game.settings.get(id, key)]));
  return { paused: game.paused, time: game.time.worldTime, settings };
}

export async function setWorldState({ paused, time, settings }: WorldState): Promise<void> {
  const { id, api } = game.system;
  // The system answers a pause by writing a setting, so the settings come last.
  if (game.paused !== paused) game.togglePause(paused, { broadcast: true });
  if (game.time.worldTime !== time) await game.time.set(time);
  await api?.idle();
  for (const [key, value] of Object.entries(settings)) {
    if (JSON.stringify(game.settings.get(id, key)) !== JSON.stringify(value)) await game.settings.set(id, key, value);
  }
}

/** Makes an empty scene the active one, and sets aside any fight that belongs to no scene. */
export async function openScene(name: string): Promise<void> {
  for (const combat of game.combats?.contents ?? []) {
    if (!combat.toObject().scene) await combat.update({ active: false });
  }
  const data = { name, width: 1000, height: 1000, tokenVision: false };
  const scene = (await CONFIG.Scene?.documentClass.create(data)) as { activate(): Promise<unknown> };
  await scene.activate();
}

export function whoAmI(): { system: string; name: string; isGM: boolean; present: string[] } {
  const present = game.users.contents.filter(({ active }) => active).map(({ name }) => name);
  return { system: game.system.id, name: game.user.name, isGM: game.user.isGM, present };
}
