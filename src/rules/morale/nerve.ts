import { part, type Part } from "../core/parts.ts";
import { loyaltyOf } from "../expedition/loyalty.ts";
import type { PartyMember } from "../model/schema/party.ts";
import type { Creature, World } from "../state/draft.ts";

const FEARLESS = 19;

function placeInParty(world: World, { id, actor }: Creature): PartyMember | undefined {
  const members = world.table.parties().flatMap((party) => world.party(party)?.members ?? []);
  return members.find((member) => member.actor === actor || member.actor === id);
}

/** A follower's loyalty, or anyone else's own morale. */
export function ratingOf(world: World, creature: Creature): Part[] {
  const member = placeInParty(world, creature);
  return (member && loyaltyOf(world, member))?.parts ?? [part("base", creature.sheet.morale)];
}

/** Players decide for their own characters, and the fearless never break. */
export function canBreak(world: World, creature: Creature): boolean {
  const { sheet, friendly } = creature;
  const role = placeInParty(world, creature)?.role;
  const played = role ? role === "adventurer" : friendly && sheet.type === "character";
  return !played && sheet.morale < FEARLESS;
}
