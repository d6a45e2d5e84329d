import type { Purse } from "../model/schema/coins.ts";
import type { Possession } from "../model/schema/items.ts";
import type { Paid } from "../model/schema/rewards.ts";

/** A result of a weighted table: an item, or the name of another table. */
export interface Prize {
  weight: number;
  item?: Possession;
  table?: string;
}

/** By name. */
export type TreasureTables = Record<string, Prize[]>;

export const FATES = ["defeated", "routed", "standing"] as const;

/** A foe as the fight left it. The record outlasts its token. */
export interface Foe {
  /** The id of its sheet. */
  actor: string;
  name: string;
  fate: (typeof FATES)[number];
  /** On a side that fought the party's. */
  hostile: boolean;
  xp: number;
  /** Its sheet gave no figure, so `xp` is from the table. */
  estimated: boolean;
  treasure: string;
  /** With the riders of its weapons. */
  gear: Possession[];
  /** A character's, which are its carried treasure. */
  coins?: Purse;
  /** What it has yielded for another fight. */
  paid: Paid;
}

export interface Spoils {
  foes: Foe[];
  /** Actors' UUIDs. */
  fought: string[];
}

/** `party` and `sharers` are actors' UUIDs, and `offer` is the id of the card that a fight's end left. */
export interface SpoilsRequests {
  offerSpoils: Spoils & { party: string };
  dismissSpoils: { party: string; offer: string };
  /** `foes` are places in the offer's list. Left out, `sharers` are the living of the party, or those who fought. */
  award: { party?: string; offer?: string; foes?: number[]; story?: number; sharers?: string[] };
  /** `carried` are places in the offer's list, `lairs` name one foe for each lair, and `gear` is by name. */
  loot: { party: string; offer: string; carried: number[]; lairs: number[]; gear: string[]; tables: TreasureTables };
  rollTreasure: { party: string; letters: string; creatures?: number; electrum?: boolean; tables: TreasureTables };
  takeFromStash: { party: string; who: string; item: string; quantity?: number };
  putInStash: { party: string; who: string; item: string; quantity?: number };
  /** Left out, `item` is every gem and art object. */
  sell: { party: string; item?: string };
  discard: { party: string; item: string };
  splitCoins: { party: string; sharers?: string[] };
}
