/** Each of these functions runs inside a client, alone. */
import type { Data } from "../../src/rules/core/changes.ts";
import type { ApiMethod, ApiRefusal, ApiResult, Config, FightSummary, Game } from "../client-types.ts";
import type { FixedRolls } from "./format.ts";

export interface DiceQueue {
  dice: FixedRolls;
  /** The dice that were asked for and not there. */
  missing: string[];
  refusals: ApiRefusal[];
}

declare const game: Game;
declare const CONFIG: Config;
declare const Hooks: { on(hook: string, listener: (refusal: ApiRefusal) => void): number };
declare const foundry: { dice: { terms: { DiceTerm: { prototype: { faces: number; randomFace(): number } } } } };
declare const globalThis: { scenarioDice?: DiceQueue };

/** Hands this client the faces that it may roll, and returns what became of the last lot. */
export function swapDiceQueue(dice: FixedRolls): DiceQueue {
  const fresh = { dice, missing: [], refusals: [] };
  const last = globalThis.scenarioDice;
  globalThis.scenarioDice = fresh;
  if (last) return last;
  foundry.dice.terms.DiceTerm.prototype.randomFace = function () {
    const face = globalThis.scenarioDice?.dice[`d${this.faces}`]?.shift();
    if (face === undefined) globalThis.scenarioDice?.missing.push(`d${this.faces}`);
    return face ?? 1;
  };
  Hooks.on(`${game.system.id}.refused`, ({ reason, message }) => {
    globalThis.scenarioDice?.refusals.push({ reason, message });
  });
  return fresh;
}

export async function sendCommand({ name, request }: { name: ApiMethod; request: Data }): Promise<ApiResult> {
  const outcome = await game.system.api[name](request);
  return outcome.ok ? { ok: true } : outcome;
}

export async function dragToken(drag: { scene: string; uuid: string; waypoints: Data[] }): Promise<void> {
  const token = game.scenes.get(drag.scene)?.tokens.contents.find(({ uuid }) => uuid === drag.uuid);
  if (!token) throw new Error(`${drag.uuid} is missing.`);
  await token.move(drag.waypoints, { method: "dragging" });
}

/** The parts of the world, each as JSON, which is quick to send and to compare. */
export type StateJson = Record<string, string>;

/** Everything that a step could change, once this client has nothing more to do. */
export async function storedState(ids: { scene: string; combat: string; actors: string[] }): Promise<StateJson> {
  await game.system.api.idle();
  const state = {
    current: game.combat?.id,
    rules: game.settings.get(game.system.id, "rules"),
    actors: ids.actors.map((id) => game.actors.get(id)?.toObject()),
    tokens: game.scenes.get(ids.scene)?.tokens.contents.map((token) => token.toObject()),
    combat: game.combats.get(ids.combat)?.toObject(),
    messages: Object.fromEntries(game.messages.contents.map((message) => [message.id, message.toObject()])),
  };
  return Object.fromEntries(Object.entries(state).map(([part, value]) => [part, JSON.stringify(value ?? null)]));
}

export function readFight(): FightSummary | null {
  return game.system.api.fight();
}

export function readCreatures({ scene, pixels }: { scene: string; pixels: number }): Record<string, Data> {
  const creatures = game.scenes.get(scene)?.tokens.contents.map((token) => {
    const { x, y } = token.toObject();
    return [token.uuid, { ...game.system.api.creature(token.uuid), at: [x / pixels, y / pixels] }] as const;
  });
  return Object.fromEntries(creatures ?? []);
}

/** The cards that can still be undone, oldest first. */
export function undoableCards(): string[] {
  return game.messages.contents.filter(({ type, system }) => type === "card" && !system.undone).map(({ id }) => id);
}

/** Chosen beforehand, so that a half-made set can be removed. */
export interface DocumentIds {
  folder: string;
  scene: string;
  combat: string;
  actors: string[];
}

export interface FightDocuments {
  ids: DocumentIds;
  scene: Data;
  actors: Data[];
  /** One for each actor. */
  tokens: Data[];
}

export async function packSources(names: string[]): Promise<Data[]> {
  const sources: Data[] = [];
  for (const name of names) {
    const documents = await game.packs.get(`${game.system.id}.${name}`)?.getDocuments();
    sources.push(...(documents ?? []).map((document) => document.toObject()));
  }
  return sources;
}

export function chosenRules(): Data {
  return game.settings.get(game.system.id, "rules");
}

export async function chooseRules(rules: Data): Promise<void> {
  await game.settings.set(game.system.id, "rules", rules);
}

export function ownUserId(): string {
  return game.user.id;
}

/** Returns the tokens' UUIDs, in the order of the actors. */
export async function createDocuments({ ids, ...documents }: FightDocuments): Promise<string[]> {
  await CONFIG.Folder.documentClass.create(
    { _id: ids.folder, name: documents.scene.name, type: "Actor" },
    { keepId: true },
  );
  for (const actor of documents.actors) await CONFIG.Actor.documentClass.create(actor, { keepId: true });
  const scene = await CONFIG.Scene.documentClass.create({ ...documents.scene, _id: ids.scene }, { keepId: true });
  await scene.activate();
  const made = await scene.createEmbeddedDocuments("Token", documents.tokens);
  const tokens = ids.actors.flatMap((id) => made.filter(({ actorId }) => actorId === id));
  const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
  const combat = { _id: ids.combat, scene: scene.id, active: true, combatants };
  await CONFIG.Combat.documentClass.create(combat, { keepId: true });
  return tokens.map(({ uuid }) => uuid);
}

export async function deleteDocuments(ids: DocumentIds): Promise<void> {
  // As the system's own write, so that the fight leaves no spoils in the world.
  await game.combats.get(ids.combat)?.delete({ speedFactor: true });
  await game.scenes.get(ids.scene)?.delete();
  for (const id of ids.actors) await game.actors.get(id)?.delete();
  await game.folders.get(ids.folder)?.delete();
}
