/** Fills `game` in the stages that Foundry does. types: client/game.d.mts */
import type { Data, Welcome } from "../server/protocol.ts";
import { Collection } from "./collection.ts";
import { Combats, Scenes, Users, WorldCollection } from "./collections.ts";
import { loadDocuments } from "./documents/receive.ts";
import { request } from "./link.ts";
import { Localization } from "./localization.ts";
import { Pack } from "./pack.ts";
import { Settings } from "./settings.ts";
import { game } from "./state.ts";
import { strict } from "./strict.ts";

function newCollections(): Record<string, WorldCollection> {
  return {
    users: new Users("User"),
    folders: new WorldCollection("Folder"),
    actors: new WorldCollection("Actor"),
    items: new WorldCollection("Item"),
    scenes: new Scenes("Scene"),
    combats: new Combats("Combat"),
    messages: new WorldCollection("ChatMessage"),
    macros: new WorldCollection("Macro"),
    tables: new WorldCollection("RollTable"),
    journal: new WorldCollection("JournalEntry"),
  };
}

function togglePause(paused: boolean, { broadcast = false } = {}): void {
  if (!broadcast || !game.user.isGM) throw new Error("The stand-in models only a pause that a GM broadcasts");
  game.paused = paused;
  void request({ type: "pause", paused });
}

async function setTime(worldTime: number, options: Data = {}): Promise<number> {
  if (!Number.isFinite(worldTime)) throw new Error("The stand-in takes a time only as a number of seconds");
  await request({ type: "setTime", worldTime, options });
  return game.time.worldTime;
}

/** What exists by `init`: no documents yet, so no `game.user` either. */
export function prepareGame({ manifest, world, launched }: Welcome, userId: string): void {
  const time = strict("game.time", {
    worldTime: world.worldTime,
    /** assumption: server-time */
    get serverTime(): number {
      return Date.now() - launched;
    },
    // Both write the whole value, as a setting. types: client/helpers/time.d.mts
    advance: (seconds: number, options: Data = {}) => setTime(game.time.worldTime + seconds, options),
    set: setTime,
  });
  const actions = new Map<string, Data>();
  const register = (namespace: string, action: string, binding: Data): void => {
    if (game.collections.size > 0) throw new Error("Keybindings must be registered during init");
    actions.set(`${namespace}.${action}`, binding);
  };
  Object.assign(game, Object.fromEntries(Object.keys(newCollections()).map((key) => [key, undefined])), {
    ready: false,
    userId,
    version: "14.367",
    system: manifest,
    collections: new Collection(),
    packs: new Collection(),
    settings: new Settings(world.settings),
    i18n: new Localization(),
    keybindings: strict("game.keybindings", { actions, register }),
    // types: client/helpers/interaction/clipboard-helper.d.mts
    clipboard: strict("game.clipboard", { copyPlainText: (text: string) => navigator.clipboard.writeText(text) }),
    time,
    paused: world.paused ?? false,
    togglePause,
  });
  Object.defineProperties(game, {
    user: { get: () => (game.collections.size > 0 ? (game.users.current ?? null) : null), configurable: true },
    combat: { get: () => game.combats.viewed, configurable: true },
  });
  game.settings.register("core", "messageMode", { scope: "client", type: String, default: "public" });
}

export function populateGame({ manifest, indexes, world, online }: Welcome): void {
  for (const metadata of manifest.packs ?? []) {
    const pack = new Pack(metadata, indexes[metadata.name] ?? []);
    game.packs.set(pack.collection, pack);
  }
  for (const [key, collection] of Object.entries(newCollections())) {
    game[key] = collection;
    game.collections.set(collection.documentName, collection);
  }
  loadDocuments(world);
  for (const user of game.users) user.active = online.includes(user.id);
}
