import { refuse } from "../core/refusal.ts";
import type { Party, PartyMember } from "../model/schema/party.ts";
import type { Creature, World } from "./draft.ts";

export interface Companion extends PartyMember {
  creature: Creature;
}

export function partyOf(world: World, id: string): Party {
  return world.party(id) ?? refuse("noParty");
}

/** The members that still exist, the dead included, in marching order. */
export function companions(world: World, { members }: Party): Companion[] {
  return members.flatMap((member) => {
    const creature = world.find(world.table.creatureOf(member.actor));
    return creature ? [{ ...member, creature }] : [];
  });
}
