/** Each of these functions runs inside a client, alone. */
import type { Data } from "../shape.ts";
import type { Command, Fight, Game, Outcome, Refusal } from "./client.ts";
import type { Dice } from "./format.ts";

export interface Tray {
  dice: Dice;
  /** The dice that were asked for and not there. */
  missing: string[];
  refusals: Refusal[];
}

declare const game: Game;
declare const Hooks: { on(hook: string, listener: (refusal: Refusal) => void): number };
declare const foundry: { dice: { terms: { DiceTerm: { prototype: { faces: number; randomFace(): number } } } } };
declare const globalThis: { scenarioTray?: Tray };

/** Hands this client the faces that it may roll, and returns what became of the last lot. */
export function swapTray(dice: Dice): Tray {
  const fresh = { dice, missing: [], refusals: [] };
  const last = globalThis.scenarioTray;
  globalThis.scenarioTray = fresh;
  if (last) return last;
  foundry.dice.terms.DiceTerm.prototype.randomFace = function () {
    const face = globalThis.scenarioTray?.dice[`d${this.faces}`]?.shift();
    if (face === undefined) globalThis.scenarioTray?.missing.push(`d${this.faces}`);
    return face ?? 1;
  };
  Hooks.on(`${game.system.id}.refused`, ({ reason, message }) => {
    globalThis.scenarioTray?.refusals.push({ reason, message });
  });
  return fresh;
}

export async function sendCommand({ name, request }: { name: Command; request: Data }): Promise<Outcome> {
  const outcome = await game.system.api[name](request);
  return outcome.ok ? { ok: true } : outcome;
}

export async function dragToken(drag: { scene: string; uuid: string; waypoints: Data[] }): Promise<void> {
  const token = game.scenes.get(drag.scene)?.tokens.contents.find(({ uuid }) => uuid === drag.uuid);
  if (!token) throw new Error(`${drag.uuid} is missing.`);
  await token.move(drag.waypoints, { method: "dragging" });
}

/** Everything that a step could change, once this client has nothing more to do. */
export async function storedState(ids: { scene: string; combat: string; actors: string[] }): Promise<Data> {
  await game.system.api.idle();
  const state = {
    current: game.combat?.id,
    rules: game.settings.get(game.system.id, "rules"),
    actors: ids.actors.map((id) => game.actors.get(id)?.toObject()),
    tokens: game.scenes.get(ids.scene)?.tokens.contents.map((token) => token.toObject()),
    combat: game.combats.get(ids.combat)?.toObject(),
    messages: Object.fromEntries(game.messages.contents.map((message) => [message.id, message.toObject()])),
  };
  // When a document was last written is no part of the game.
  return JSON.parse(JSON.stringify(state, (key, value: unknown) => (key === "_stats" ? undefined : value))) as Data;
}

export function readFight(): Fight | null {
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
export function standingCards(): string[] {
  return game.messages.contents.filter(({ type, system }) => type === "card" && !system.undone).map(({ id }) => id);
}
