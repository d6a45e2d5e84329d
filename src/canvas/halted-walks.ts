import type { Position } from "../rules/core/space.ts";
import type { Leg } from "../rules/resolve/movement/assess.ts";
import type { Route } from "./route.ts";

// Only the tab that began a move knows the rest of its path. Session storage is the tab's own, and outlasts a reload.

export interface WalkPlan {
  route: Route;
  legs: Leg[];
  /** The tokens that were dropped together with this one. */
  company: string[];
}

/** Where a walk stands while it waits for a prompt to be answered. */
export interface Pause {
  /** The leg that it was about to take. */
  leg: number;
  haltedAt: Position;
  /** Whose prompt it waits for: its own, or that of another mover ahead of it. */
  mover: string | undefined;
  /** Its own enemies have been asked about this leg. */
  asked: boolean;
  /** The card that halted it. */
  card: string | null;
}

interface HaltedWalk extends WalkPlan {
  combat: string;
  /** The round, as the fight's `elapsed`. */
  elapsed: number;
  pause: Pause;
}

/** A tab that reloads after an upgrade must not read what the older version wrote. */
const key = (): string => `${game.system.id}.${game.system.version}.haltedWalks.${game.userId}`;

/** By the token's UUID. */
export function haltedWalks(): Record<string, HaltedWalk> {
  return JSON.parse(sessionStorage.getItem(key()) ?? "{}") as Record<string, HaltedWalk>;
}

/** Without a `walk`, forgets the token's. */
export function keepHaltedWalk(token: string, walk?: HaltedWalk): void {
  sessionStorage.setItem(key(), JSON.stringify({ ...haltedWalks(), [token]: walk }));
}
