import { PURSE } from "./coins.ts";
import * as field from "./fields.ts";
import type { Item } from "./items.ts";

export const ROLES = ["adventurer", "henchman", "hireling"] as const;
export type Role = (typeof ROLES)[number];

export const PARTY = {
  /** In marching order. */
  members: field.unlisted(
    field.rows({
      /** The actor's UUID. */
      actor: field.text(),
      role: field.choice("Role", ROLES),
      /** For a henchman or hireling, the UUID of the actor whom they serve, or blank. */
      employer: field.text(),
    }),
  ),
  /** The shared purse. */
  coins: field.unlisted(field.group(PURSE)),
  wandering: field.unlisted(
    field.group({
      /** A roll table's UUID. Blank makes no checks. */
      table: field.text(),
      /** Turns between checks. */
      every: field.integer(6, 1, 144),
      /** In 10. */
      chance: field.integer(1, 0, 10),
    }),
  ),
  /** What fights have earned that is yet to be claimed: see `spoils/unclaimed.ts`. */
  spoils: field.unlisted(field.object()),
  notes: field.unlisted(field.prose()),
};
export type PartyData = field.DataOf<typeof PARTY>;
export type PartyMember = PartyData["members"][number];

/** Its items are the stash: what has been found and not yet handed out. */
export interface Party extends PartyData {
  id: string;
  items: Record<string, Item>;
}
