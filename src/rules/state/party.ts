import { refuse } from "../core/refusal.ts";
import type { Party, PartyMember } from "../model/schema/party.ts";
import type { Creature, Draft } from "./draft.ts";

interface Companion extends PartyMember {
  creature: Creature;
}

export function partyOf(draft: Draft, id: string): Party {
  return draft.party(id) ?? refuse("noParty");
}

/** The members that still exist, the dead included, in marching order. */
export function companions(draft: Draft, { members }: Party): Companion[] {
  return members.flatMap((member) => {
    const creature = draft.find(draft.gameView.creatureOf(member.actor));
    return creature ? [{ ...member, creature }] : [];
  });
}
