import { abilityReading } from "../character/abilities/lookup.ts";
import { part, total, type Total } from "../core/parts.ts";
import { loyalty } from "../model/character/ability-tables.ts";
import type { PartyMember } from "../model/schema/party.ts";
import type { World } from "../state/draft.ts";

/** A character's morale starts at a hireling's 12, and a henchman's rating is 15. */
const HENCHMAN = 3;

/** The morale rating of a hireling or henchman. Null for an adventurer, and for an actor that is gone. */
export function loyaltyOf(world: World, { actor, role, employer }: PartyMember): Total | null {
  const [sheet, master] = [world.sheet(actor), world.sheet(employer)];
  if (!sheet || role === "adventurer") return null;
  const charisma = master?.type === "character" ? master.abilities.cha : null;
  return total([
    part("base", sheet.morale),
    part("henchman", role === "henchman" ? HENCHMAN : 0),
    part("employer", charisma === null ? 0 : (abilityReading(world).modifier(charisma) ?? loyalty(charisma))),
  ]);
}
