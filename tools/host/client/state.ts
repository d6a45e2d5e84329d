/** The client's singletons. They start empty and `boot` fills them, so any module can import them without a cycle. */
import type { Data, Manifest } from "../server/protocol.ts";
import type { Combats, Scenes, Users, WorldCollection } from "./collections.ts";
import type { Collection } from "./collection.ts";
import type { ModelClass } from "./data/model.ts";
import type { Actor } from "./documents/actor.ts";
import type { Combat } from "./documents/combat.ts";
import type { DocumentClass } from "./documents/document.ts";
import type { Scene } from "./documents/scene.ts";
import type { User } from "./documents/user.ts";
import type { Localization } from "./localization.ts";
import type { MovementAction } from "./movement/actions.ts";
import type { Pack } from "./pack.ts";
import type { Settings } from "./settings.ts";
import { strict } from "./strict.ts";

export interface Game extends Data {
  ready: boolean;
  userId: string;
  user: User;
  system: Manifest;
  users: Users;
  actors: WorldCollection<Actor>;
  scenes: Scenes;
  combats: Combats;
  combat: Combat | null;
  collections: Collection<WorldCollection>;
  packs: Collection<Pack>;
  settings: Settings;
  i18n: Localization;
  time: { worldTime: number };
}

export interface DocumentConfig {
  documentClass: DocumentClass;
  dataModels: Partial<Record<string, ModelClass>>;
}

export interface Config extends Data {
  queries: Partial<Record<string, (data: unknown, context: Data) => unknown>>;
  statusEffects: Partial<Record<string, Data>>;
  specialStatusEffects: { DEFEATED: string };
  ui: { combat: new () => Ui["combat"] };
  Dice: { randomUniform: () => number };
  Token: { movement: { defaultAction: string; actions: Partial<Record<string, MovementAction>> } };
}

export interface Ui extends Data {
  combat: { viewed: Combat | null; render(): unknown } | undefined;
}

export interface Canvas extends Data {
  ready: boolean;
  scene: Scene | null;
  tokens: { get(id: string): unknown } | undefined;
  /** Supplied by a host that has a screen. */
  draw?: (scene: Scene | null) => unknown;
}

export const game = strict("game", {} as Game);
export const CONFIG = strict("CONFIG", {} as Config);
export const ui = strict<Ui>("ui", { combat: undefined, chat: undefined });
// As Foundry with the canvas disabled.
export const canvas = strict<Canvas>("canvas", { ready: false, scene: null, grid: null, tokens: undefined });

export const configOf = (documentName: string): DocumentConfig => CONFIG[documentName] as DocumentConfig;
