import type { Purse } from "./coins.ts";
import type { Item } from "./items.ts";

export const ROLES = ["adventurer", "henchman", "hireling"] as const;
export type Role = (typeof ROLES)[number];

export interface PartyMember {
  /** The actor's UUID. */
  actor: string;
  role: Role;
  /** For a henchman or hireling, the UUID of the actor whom they serve, or blank. */
  employer: string;
}

export interface PartyData {
  /** In marching order. */
  members: PartyMember[];
  /** The shared purse. */
  coins: Purse;
  /** What fights have earned that is yet to be claimed: see `spoils/unclaimed.ts`. */
  spoils: Record<string, unknown>;
  wandering: {
    /** A roll table's UUID. Blank makes no checks. */
    table: string;
    /** Turns between checks. */
    every: number;
    /** In 10. */
    chance: number;
  };
}

/** Its items are the stash: what has been found and not yet handed out. */
export interface Party extends PartyData {
  id: string;
  items: Record<string, Item>;
}
