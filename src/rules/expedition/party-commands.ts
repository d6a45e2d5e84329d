import { spendHandling } from "../character/belongings.ts";
import { COINS, moveCoins, someCoins, type Purse } from "../character/coins.ts";
import { listOf, oneOf, text, whole, type Shape } from "../play/shapes.ts";
import type { World } from "../play/world.ts";
import { refuse } from "../refusal.ts";
import { partyOf, ROLES, type Party, type PartyMember, type Role } from "./party.ts";

/** `actor` and `actors` are actors' UUIDs, as the party lists them. */
export interface PartyRequests {
  joinParty: { party: string; actors: string[]; role?: Role; employer?: string };
  leaveParty: { party: string; actor: string };
  setRole: { party: string; actor: string; role: Role; employer?: string };
  /** `place` counts from 0 at the front. */
  march: { party: string; actor: string; place: number };
  payIn: { party: string; who: string; coins: Partial<Purse> };
  drawOut: { party: string; who: string; coins: Partial<Purse> };
}

const LARGEST_PARTY = 100;

function memberOf({ members }: Party, actor: string): PartyMember {
  return members.find((member) => member.actor === actor) ?? refuse("notInParty");
}

function employerFor(party: Party, { actor, role, employer }: PartyMember): string {
  if (role === "adventurer" || employer === "") return "";
  return employer === actor ? refuse("ownEmployer") : memberOf(party, employer).actor;
}

function joinParty(world: World, { party: id, actors, role, employer = "" }: PartyRequests["joinParty"]): void {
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

function leaveParty(world: World, { party: id, actor }: PartyRequests["leaveParty"]): void {
  const party = partyOf(world, id);
  const leaver = memberOf(party, actor);
  party.members = party.members.filter((member) => member !== leaver);
  for (const member of party.members) if (member.employer === actor) member.employer = "";
  world.title = { key: "party" };
  const creature = world.find(world.table.creatureOf(actor));
  if (creature) world.note("leavesParty", { who: creature.id });
}

function setRole(world: World, { party: id, actor, role, employer = "" }: PartyRequests["setRole"]): void {
  const party = partyOf(world, id);
  Object.assign(memberOf(party, actor), { role, employer: employerFor(party, { actor, role, employer }) });
}

/** A player may move their own characters. */
function march(world: World, { party: id, actor, place }: PartyRequests["march"]): void {
  const party = partyOf(world, id);
  const mover = memberOf(party, actor);
  const { sender } = world.table;
  if (!sender.isGM && !sender.owns(actor)) refuse("notYours");
  party.members = party.members.filter((member) => member !== mover).toSpliced(place, 0, mover);
}

function shiftCoins(world: World, { party: id, who, coins }: PartyRequests["payIn"], way: "paysIn" | "drawsOut"): void {
  const [party, creature] = [partyOf(world, id), world.creature(who)];
  const { sheet } = creature;
  memberOf(party, creature.actor);
  if (sheet.type !== "character") refuse("charactersOnly");
  if (!COINS.some((coin) => coins[coin])) refuse("nothingToGive");
  spendHandling(world, creature);
  const [from, to] = way === "paysIn" ? [sheet.coins, party.coins] : [party.coins, sheet.coins];
  world.title = { key: "purse", who };
  for (const [coin, count] of moveCoins(from, to, coins)) world.note(`${way}.${coin}`, { who, data: { count } });
}

export const PARTY_SHAPES: Record<keyof PartyRequests, Shape> = {
  joinParty: { party: text, actors: listOf(text, 1), "role?": oneOf(ROLES), "employer?": text },
  leaveParty: { party: text, actor: text },
  setRole: { party: text, actor: text, role: oneOf(ROLES), "employer?": text },
  march: { party: text, actor: text, place: whole(0, LARGEST_PARTY) },
  payIn: { party: text, who: text, coins: someCoins },
  drawOut: { party: text, who: text, coins: someCoins },
};

export const PARTY_RULES = {
  joinParty,
  leaveParty,
  setRole,
  march,
  payIn: (world: World, request: PartyRequests["payIn"]): void => {
    shiftCoins(world, request, "paysIn");
  },
  drawOut: (world: World, request: PartyRequests["drawOut"]): void => {
    shiftCoins(world, request, "drawsOut");
  },
};
