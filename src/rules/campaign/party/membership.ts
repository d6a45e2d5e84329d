import * as v from "valibot";
import { refuse } from "../../core/refusal.ts";
import { fields, listOf, text, whole } from "../../core/schemas.ts";
import { ROLES, type Party, type PartyMember } from "../../model/schema/party.ts";
import type { Draft } from "../../state/draft.ts";
import { partyOf } from "../../state/party.ts";

const LARGEST_PARTY = 100;

export function memberOf({ members }: Party, actor: string): PartyMember {
  return members.find((member) => member.actor === actor) ?? refuse("notInParty");
}

function employerFor(party: Party, { actor, role, employer }: PartyMember): string {
  if (role === "adventurer" || employer === "") return "";
  return employer === actor ? refuse("ownEmployer") : memberOf(party, employer).actor;
}

/** Here and below, actors are named by their own UUIDs, as the party lists them. */
export const JoinPartyRequest = fields({
  party: text,
  actors: listOf(text, 1),
  role: v.optional(v.picklist(ROLES)),
  employer: v.optional(text),
});
export type JoinPartyRequest = v.InferOutput<typeof JoinPartyRequest>;

export function joinParty(draft: Draft, { party: id, actors, role, employer = "" }: JoinPartyRequest): void {
  const party = partyOf(draft, id);
  // Those whose actors have been deleted make room.
  party.members = party.members.filter(({ actor }) => draft.actorData(actor));
  const newcomers = [...new Set(actors)].filter((actor) => !party.members.some((member) => member.actor === actor));
  if (newcomers.length === 0) refuse("alreadyInParty");
  if (party.members.length + newcomers.length > LARGEST_PARTY) refuse("partyFull", { most: LARGEST_PARTY });
  draft.title = { key: "party" };
  for (const actor of newcomers) {
    const actorData = draft.actorData(actor);
    if (actorData?.id !== actor) refuse("cannotJoin");
    const member = { actor, role: role ?? (actorData.type === "character" ? "adventurer" : "hireling"), employer };
    party.members.push({ ...member, employer: employerFor(party, member) });
    draft.note("joinsParty", { who: draft.creature(draft.gameView.creatureOf(actor)).id });
  }
}

export const LeavePartyRequest = fields({ party: text, actor: text });
export type LeavePartyRequest = v.InferOutput<typeof LeavePartyRequest>;

export function leaveParty(draft: Draft, { party: id, actor }: LeavePartyRequest): void {
  const party = partyOf(draft, id);
  const leaver = memberOf(party, actor);
  party.members = party.members.filter((member) => member !== leaver);
  for (const member of party.members) if (member.employer === actor) member.employer = "";
  draft.title = { key: "party" };
  const creature = draft.find(draft.gameView.creatureOf(actor));
  if (creature) draft.note("leavesParty", { who: creature.id });
}

export const SetRoleRequest = fields({ party: text, actor: text, role: v.picklist(ROLES), employer: v.optional(text) });
export type SetRoleRequest = v.InferOutput<typeof SetRoleRequest>;

export function setRole(draft: Draft, { party: id, actor, role, employer = "" }: SetRoleRequest): void {
  const party = partyOf(draft, id);
  Object.assign(memberOf(party, actor), { role, employer: employerFor(party, { actor, role, employer }) });
}

/** `place` counts from 0 at the front. */
export const MarchRequest = fields({ party: text, actor: text, place: whole(0, LARGEST_PARTY) });
export type MarchRequest = v.InferOutput<typeof MarchRequest>;

/** A player may move their own characters. */
export function march(draft: Draft, { party: id, actor, place }: MarchRequest): void {
  const party = partyOf(draft, id);
  const mover = memberOf(party, actor);
  const { sender } = draft.gameView;
  if (!sender.isGM && !sender.owns(actor)) refuse("notYours");
  party.members = party.members.filter((member) => member !== mover).toSpliced(place, 0, mover);
}
