import type { Requests } from "../../commands/requests.ts";
import { refuse } from "../../core/refusal.ts";
import type { Party, PartyMember } from "../../model/schema/party.ts";
import type { World } from "../../state/draft.ts";
import { partyOf } from "../../state/party.ts";

export const LARGEST_PARTY = 100;

export function memberOf({ members }: Party, actor: string): PartyMember {
  return members.find((member) => member.actor === actor) ?? refuse("notInParty");
}

function employerFor(party: Party, { actor, role, employer }: PartyMember): string {
  if (role === "adventurer" || employer === "") return "";
  return employer === actor ? refuse("ownEmployer") : memberOf(party, employer).actor;
}

export function joinParty(world: World, { party: id, actors, role, employer = "" }: Requests["joinParty"]): void {
  const party = partyOf(world, id);
  // Those whose actors have been deleted make room.
  party.members = party.members.filter(({ actor }) => world.sheet(actor));
  const newcomers = [...new Set(actors)].filter((actor) => !party.members.some((member) => member.actor === actor));
  if (newcomers.length === 0) refuse("alreadyInParty");
  if (party.members.length + newcomers.length > LARGEST_PARTY) refuse("partyFull", { most: LARGEST_PARTY });
  world.title = { key: "party" };
  for (const actor of newcomers) {
    const sheet = world.sheet(actor);
    if (sheet?.id !== actor) refuse("cannotJoin");
    const member = { actor, role: role ?? (sheet.type === "character" ? "adventurer" : "hireling"), employer };
    party.members.push({ ...member, employer: employerFor(party, member) });
    world.note("joinsParty", { who: world.creature(world.table.creatureOf(actor)).id });
  }
}

export function leaveParty(world: World, { party: id, actor }: Requests["leaveParty"]): void {
  const party = partyOf(world, id);
  const leaver = memberOf(party, actor);
  party.members = party.members.filter((member) => member !== leaver);
  for (const member of party.members) if (member.employer === actor) member.employer = "";
  world.title = { key: "party" };
  const creature = world.find(world.table.creatureOf(actor));
  if (creature) world.note("leavesParty", { who: creature.id });
}

export function setRole(world: World, { party: id, actor, role, employer = "" }: Requests["setRole"]): void {
  const party = partyOf(world, id);
  Object.assign(memberOf(party, actor), { role, employer: employerFor(party, { actor, role, employer }) });
}

/** A player may move their own characters. */
export function march(world: World, { party: id, actor, place }: Requests["march"]): void {
  const party = partyOf(world, id);
  const mover = memberOf(party, actor);
  const { sender } = world.table;
  if (!sender.isGM && !sender.owns(actor)) refuse("notYours");
  party.members = party.members.filter((member) => member !== mover).toSpliced(place, 0, mover);
}
