/** Types for the little of Foundry and of the system's API that code sent to a client touches. */
import type { Data } from "../src/rules/core/changes.ts";

export interface Stored {
  id: string;
  uuid: string;
  name: string;
  toObject(): Data;
  update(changes: Data): Promise<unknown>;
  delete(options?: object): Promise<unknown>;
}

export interface Collection<Element> {
  contents: Element[];
  get(id: string): Element | undefined;
}

export interface Token extends Stored {
  actorId: string;
  move(waypoints: Data[], options: Data): Promise<boolean>;
  toObject(): Data & { x: number; y: number };
}

export interface Actor extends Stored {
  getTokenDocument(data: Data): Promise<Token>;
}

export interface Scene extends Stored {
  tokens: Collection<Token>;
  activate(): Promise<unknown>;
  createEmbeddedDocuments(name: "Token", data: Data[]): Promise<Token[]>;
}

export interface ChatMessage extends Stored {
  type: string;
  system: { undone?: boolean };
  author: { id: string } | null;
}

export interface ApiRefusal {
  reason: string;
  message: string;
}
export type ApiResult = { ok: true } | ({ ok: false } & ApiRefusal);

export interface FightSummary {
  round: number;
  phase: string;
  count: number | null;
  acting: string[];
  prompt: { mover: string; reactor: string } | null;
}

export type ApiMethod =
  | "editSide"
  | "start"
  | "declare"
  | "intend"
  | "initiative"
  | "draw"
  | "attack"
  | "cast"
  | "act"
  | "stand"
  | "condition"
  | "endTurn"
  | "react"
  | "undo";

export interface Game {
  system: {
    id: string;
    api: Record<ApiMethod, (request: Data) => Promise<ApiResult>> & {
      fight(): FightSummary | null;
      creature(uuid: string): Data | null;
      idle(): Promise<void>;
    };
  };
  user: Stored & { isGM: boolean };
  settings: { get(scope: string, key: string): Data; set(scope: string, key: string, value: Data): Promise<unknown> };
  users: Collection<Stored>;
  actors: Collection<Actor>;
  scenes: Collection<Scene>;
  combats: Collection<Stored & { activate(): Promise<unknown> }>;
  combat: Stored | null;
  folders: Collection<Stored>;
  messages: Collection<ChatMessage>;
  packs: { get(id: string): { getDocuments(): Promise<Stored[]> } | undefined };
}

interface Creatable<Made> {
  documentClass: { create(data: Data, options?: Data): Promise<Made> };
}

export interface Config {
  Actor: Creatable<Actor>;
  Scene: Creatable<Scene>;
  Combat: Creatable<Stored>;
  Folder: Creatable<Stored>;
}
