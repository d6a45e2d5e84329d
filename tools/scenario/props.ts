/** Each of these functions runs inside a client, alone. They make and remove a scenario's documents. */
import type { Data } from "../shape.ts";
import type { Config, Game } from "./client.ts";

declare const game: Game;
declare const CONFIG: Config;

/** Chosen beforehand, so that a half-made set can be removed. */
export interface PropIds {
  folder: string;
  scene: string;
  combat: string;
  actors: string[];
}

export interface Props {
  ids: PropIds;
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
export async function createProps({ ids, ...props }: Props): Promise<string[]> {
  await CONFIG.Folder.documentClass.create(
    { _id: ids.folder, name: props.scene.name, type: "Actor" },
    { keepId: true },
  );
  for (const actor of props.actors) await CONFIG.Actor.documentClass.create(actor, { keepId: true });
  const scene = await CONFIG.Scene.documentClass.create({ ...props.scene, _id: ids.scene }, { keepId: true });
  await scene.activate();
  const made = await scene.createEmbeddedDocuments("Token", props.tokens);
  const tokens = ids.actors.flatMap((id) => made.filter(({ actorId }) => actorId === id));
  const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
  const combat = { _id: ids.combat, scene: scene.id, active: true, combatants };
  await CONFIG.Combat.documentClass.create(combat, { keepId: true });
  return tokens.map(({ uuid }) => uuid);
}

export async function removeProps(ids: PropIds): Promise<void> {
  // As the system's own write, so that the fight leaves no spoils in the world.
  await game.combats.get(ids.combat)?.delete({ speedFactor: true });
  await game.scenes.get(ids.scene)?.delete();
  for (const id of ids.actors) await game.actors.get(id)?.delete();
  await game.folders.get(ids.folder)?.delete();
}
