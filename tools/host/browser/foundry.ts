/**
 * The public Foundry API that the browser half relies on, as a system would see it. The classes behind these
 * shapes are the system's own subclasses, so they are described here instead of imported.
 */
import type { Shape } from "../client/documents/region-shapes.ts";
import type { Point } from "../client/movement/grid.ts";
import type { Data } from "../server/protocol.ts";
import type { ApplicationV2 } from "./applications/application.ts";
import type { Keybinding } from "./canvas/keyboard.ts";
import type { Token } from "./canvas/token.ts";
import type { Notifications } from "./notifications.ts";

export type { Data, Point };

export interface Collection<T> extends Iterable<T> {
  contents: T[];
  size: number;
  get(id: string): T | undefined;
  filter(test: (entry: T) => boolean): T[];
  find(test: (entry: T) => boolean): T | undefined;
}

export interface Doc {
  id: string;
  uuid: string;
  documentName: string;
  name: string;
  type: string;
  img: string;
  parent: Doc | null;
  pack: string | null;
  isOwner: boolean;
  visible: boolean;
  sheet: ApplicationV2 | null;
  apps: Record<string, ApplicationV2>;
  schema: { fields: Data };
  _source: Data;
  toObject(): Data;
  validate(options: Data): boolean;
  testUserPermission(user: User, level: string | number): boolean;
  update(changes: Data, options?: Data): Promise<unknown>;
  delete(): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: Data[]): Promise<Doc[]>;
  updateEmbeddedDocuments(name: string, changes: Data[]): Promise<Doc[]>;
  deleteEmbeddedDocuments(name: string, ids: string[]): Promise<Doc[]>;
}

export interface DocumentClass<T = Doc> {
  documentName: string;
  prototype: T;
  create(data: Data, options?: Data): Promise<T | undefined>;
}

export interface User extends Doc {
  isGM: boolean;
  targets: Set<Token>;
}

export interface Effect extends Doc {
  statuses: Set<string>;
  showIcon: number;
  isTemporary: boolean;
}

export interface Item extends Doc {
  actor: Actor | null;
  sort: number;
  effects: Collection<Effect>;
}

export interface Actor extends Doc {
  system: Data;
  token: TokenDocument | null;
  items: Collection<Item>;
  effects: Collection<Effect>;
  statuses: Set<string>;
  appliedEffects: Effect[];
  toggleStatusEffect(id: string, options?: Data): Promise<unknown>;
  getTokenDocument(data: Data): Promise<TokenDocument>;
}

export interface Waypoint extends Point {
  elevation: number;
  width: number;
  height: number;
  action: string;
  explicit: boolean;
  intermediate: boolean;
  cost: number;
}

export interface TokenDocument extends Doc, Point {
  width: number;
  height: number;
  elevation: number;
  hidden: boolean;
  disposition: number;
  displayBars: number;
  light: { bright: number; dim: number };
  bar1: { attribute: string | null };
  texture: { src: string | null };
  actor: Actor | null;
  combatant: Combatant | null;
  movementAction: string;
  movementHistory: Waypoint[];
  move(waypoints: Partial<Waypoint>[], options: Data): Promise<boolean>;
  toggleCombatant(options: { active: boolean }): Promise<boolean>;
  measureMovementPath(waypoints: Partial<Waypoint>[]): {
    waypoints: Record<"distance" | "cost" | "spaces" | "diagonals", number>[];
  };
  revertRecordedMovement(movementId: string): Promise<boolean>;
  getOccupiedGridSpaceOffsets(at: Partial<Waypoint>): { i: number; j: number }[];
}

export interface Scene extends Doc {
  width: number;
  height: number;
  dimensions: { width: number; height: number; sceneX: number; sceneY: number };
  grid: { size: number; distance: number; units: string };
  tokens: Collection<TokenDocument>;
  initialLevel: { background: { src: string | null } } | undefined;
  notes: Collection<Point & { text: string; entryId: string; pageId: string }>;
  walls: Collection<Doc & { c: number[]; door: number; ds: number }>;
  regions: Collection<
    Doc & {
      shapes: Shape[];
      color: string;
      visibility: number;
      hidden: boolean;
      behaviors: Collection<Doc & { disabled: boolean }>;
    }
  >;
}

export interface Combatant extends Doc {
  actor: Actor | null;
  token: TokenDocument | null;
  hidden: boolean;
}

export interface Combat extends Doc {
  active: boolean;
  combatants: Collection<Combatant>;
  activate(options?: Data): Promise<unknown>;
}

export interface ChatMessage extends Doc {
  alias: string;
  author: User | null;
  content: string;
  flavor: string;
  system: { renderHTML?: (options: Data) => Promise<HTMLElement> };
  whisper: string[];
  blind: boolean;
  timestamp: number;
  rolls: { formula: string; total: number }[];
  isContentVisible: boolean;
  renderHTML(options?: Data): Promise<HTMLElement>;
}

export interface Pack {
  collection: string;
  documentName: string;
  title: string;
  visible: boolean;
  locked: boolean;
  index: Collection<{ _id: string; uuid: string; name: string; img?: string }>;
}

export interface SettingMenu {
  label: string;
  hint?: string;
  restricted?: boolean;
  type: new () => { render(options: { force: boolean }): Promise<unknown> };
}

export interface Setting {
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
}

export interface MovementAction {
  label: string;
  icon?: string;
  teleport?: boolean;
  canSelect(token: TokenDocument): boolean;
}

export interface Globals {
  game: {
    user: User;
    users: Collection<User>;
    actors: Collection<Actor> & { fromCompendium(actor: Doc, options: Data): Data };
    scenes: Collection<Scene> & { active: Scene | null | undefined };
    combats: Collection<Combat> & { combats: Combat[] };
    messages: Collection<ChatMessage>;
    journal: Collection<Doc>;
    packs: Collection<Pack>;
    system: { id: string; documentTypes: Record<string, Data> };
    i18n: { has(key: string): boolean; localize(key: string): string; format(key: string, data: Data): string };
    keybindings: { actions: Map<string, Keybinding> };
    settings: {
      settings: Map<string, Setting>;
      menus: Map<string, SettingMenu>;
      get(namespace: string, key: string): unknown;
      set(namespace: string, key: string, value: unknown): Promise<unknown>;
    };
  };
  CONFIG: Record<"Actor" | "Item" | "ActiveEffect" | "Combat", { documentClass: DocumentClass }> & {
    ChatMessage: { documentClass: DocumentClass<ChatMessage>; modes: Data };
    Token: {
      documentClass: DocumentClass<TokenDocument>;
      rulerClass: unknown;
      movement: { actions: Record<string, MovementAction> };
    };
    statusEffects: Record<string, { id: string; name: string; img: string; hud?: unknown }>;
    specialStatusEffects: { DEFEATED: string };
    ui: Record<string, unknown>;
  };
  Hooks: {
    on(name: string, listener: (...args: never[]) => unknown): number;
    call(name: string, ...args: unknown[]): boolean;
    callAll(name: string, ...args: unknown[]): void;
  };
  foundry: {
    utils: {
      mergeObject(base: Data, other: Data): Data;
      expandObject(flat: Data): Data;
      getProperty(object: object, path: string): unknown;
    };
  };
  canvas: object;
  ui: { notifications: Notifications };
  fromUuid: (uuid: string) => Promise<Doc | null>;
}

export function world(): Globals {
  return globalThis as unknown as Globals;
}

export function localize(text: string): string {
  return text && world().game.i18n.localize(text);
}

/** Calls back after each create, update and delete of the named documents. */
export function onDocumentChange(names: string[], listener: (document: Doc, hook: string) => unknown): void {
  for (const hook of names.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`])) {
    world().Hooks.on(hook, (document: Doc) => void listener(document, hook));
  }
}
