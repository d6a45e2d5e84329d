/** Each of these functions runs inside the GM's client, alone. They leave a borrowed world as it was found. */
import type { Collection, Game, Scene, Stored } from "../scenario/client.ts";
import type { Data } from "../shape.ts";

/** What a run may add to, in the order in which it is cleared. */
export const KINDS = [
  "combats",
  "scenes",
  "actors",
  "items",
  "macros",
  "tables",
  "journal",
  "folders",
  "messages",
] as const;

type Kind = (typeof KINDS)[number];

declare const game: Game &
  Record<Kind, Collection<Stored>> & {
    users: { filter(test: (user: { active: boolean }) => boolean): Stored[] };
    scenes: { active?: Scene };
    paused: boolean;
    togglePause(pause: boolean, options: { broadcast: boolean }): unknown;
    time: { worldTime: number; advance(seconds: number): Promise<unknown> };
  };

export interface Bookmark {
  documents: [Kind, string[]][];
  settings: [string, Data][];
  scene?: string;
  combat?: string;
  time: number;
  paused: boolean;
}

export function markWorld(kinds: readonly Kind[]): Bookmark {
  return {
    documents: kinds.map((kind) => [kind, game[kind].contents.map(({ id }) => id)]),
    settings: ["rules", "playClock"].map((key) => [key, game.settings.get(game.system.id, key)]),
    scene: game.scenes.active?.id,
    combat: game.combat?.id,
    time: game.time.worldTime,
    paused: game.paused,
  };
}

/** Players cannot move while the game is paused, and whatever names no rules expects the house rules. */
export async function borrowWorld(): Promise<void> {
  if (game.paused) game.togglePause(false, { broadcast: true });
  const { id } = game.system;
  if (Object.keys(game.settings.get(id, "rules")).length > 0) await game.settings.set(id, "rules", {});
}

/** Also removes what a check that failed or hung has left behind. */
export async function returnWorld(bookmark: Bookmark): Promise<void> {
  const { id, api } = game.system;
  for (const [key, value] of bookmark.settings) {
    if (JSON.stringify(game.settings.get(id, key)) !== JSON.stringify(value)) await game.settings.set(id, key, value);
  }
  if (game.time.worldTime !== bookmark.time) await game.time.advance(bookmark.time - game.time.worldTime);
  await game.scenes.get(bookmark.scene ?? "")?.activate();
  for (const [kind, kept] of bookmark.documents) {
    // Ending a fight can post a card.
    await api.idle();
    for (const made of game[kind].contents) if (!kept.includes(made.id)) await game[kind].get(made.id)?.delete();
  }
  await game.combats.get(bookmark.combat ?? "")?.activate();
  if (bookmark.paused) game.togglePause(true, { broadcast: true });
}

export function whoAmI(): { system: string; name: string; isGM: boolean; present: string[] } {
  const present = game.users.filter(({ active }) => active).map(({ name }) => name);
  return { system: game.system.id, name: game.user.name, isGM: game.user.isGM, present };
}
