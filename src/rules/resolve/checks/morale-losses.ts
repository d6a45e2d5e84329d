import { part, type Part } from "../../core/parts.ts";
import type { PartyMember } from "../../model/schema/party.ts";
import { hasCondition, hasTrait } from "../../model/statistics/conditions.ts";
import { hitDiceRank } from "../../model/statistics/statistics.ts";
import { fighters, type Fighter } from "../../state/combatants.ts";
import type { Creature, World } from "../../state/draft.ts";
import { sidesInPlay, type Fight } from "../../state/fight.ts";
import { loyaltyOf } from "./morale-modifiers.ts";

/** A side, as its morale sees it. */
export interface Band {
  side: string;
  members: Fighter[];
  standing: Fighter[];
  /** These two count the lost whose tokens have been cleared away. */
  size: number;
  losses: number;
  /** A combatant id, or blank. */
  leader: string;
}

function isLost({ sheet }: Creature): boolean {
  return hasTrait(sheet, "helpless") || hasTrait(sheet, "inert") || hasCondition(sheet, "fleeing");
}

const rankOf = ({ creature }: Fighter): number => hitDiceRank(creature.sheet);

/** By Hit Dice or level, and then by hit points. */
export function strongest(members: Fighter[]): Fighter | undefined {
  return members.toSorted((a, b) => rankOf(b) - rankOf(a) || b.creature.sheet.hp.max - a.creature.sheet.hp.max)[0];
}

/** The strongest, except among equals. */
export function champion(members: Fighter[]): Fighter | undefined {
  return new Set(members.map(rankOf)).size > 1 ? strongest(members) : undefined;
}

const counted = (world: World, { morale }: Fight): Fighter[] =>
  fighters(world).filter(({ id }) => !morale.alreadyLost?.[id]);

export function bandsOf(world: World, fight: Fight): Band[] {
  const all = counted(world, fight);
  const { lost, alreadyLost } = fight.morale;
  const gone = Object.entries(lost).flatMap(([id, side]) => (fight.members[id] || alreadyLost?.[id] ? [] : side));
  return sidesInPlay(fight).map((side) => {
    const members = all.filter(({ member }) => member.side === side);
    const standing = members.filter(({ creature }) => !isLost(creature));
    const size = members.length + gone.filter((each) => each === side).length;
    const leader = fight.morale.leaders[side] ?? champion(members)?.id ?? "";
    return { side, members, standing, size, losses: size - standing.length, leader };
  });
}

/** A sleeper counts once it wakes or is slain, and a body once it is raised. */
function recordAlreadyLost(world: World, { morale }: Fight): void {
  let before: Fight | null | undefined;
  for (const { id, creature } of fighters(world)) {
    const state = isLost(creature) && (hasCondition(creature.sheet, "dead") ? "dead" : "down");
    const was = morale.alreadyLost?.[id];
    if (was && was !== state) Reflect.deleteProperty(morale.alreadyLost ?? {}, id);
    if (was || !state || morale.lost[id]) continue;
    before ??= world.table.fight();
    if (before?.phase === "muster" || !before?.members[id]) (morale.alreadyLost ??= {})[id] = state;
  }
}

function recordSpell(world: World, { morale }: Fight): void {
  const casting = world.lines.find((line) => line.kind === "note" && line.key === "casts");
  const side = casting?.kind === "note" && world.member(casting.who ?? "")?.side;
  if (side) (morale.spells ??= {})[world.table.cardId] = side;
}

/** Keeps what could not be worked out once a token or a card has gone. */
export function recordLosses(world: World): void {
  const { fight } = world;
  if (!fight || fight.phase === "muster") return;
  const uncounted = Object.keys(fight.morale.alreadyLost ?? {});
  recordAlreadyLost(world, fight);
  recordSpell(world, fight);
  const { lost, leaders } = fight.morale;
  const all = counted(world, fight);
  for (const { id, member, creature } of fighters(world)) {
    if (!isLost(creature)) Reflect.deleteProperty(lost, id);
    else if (lost[id] !== member.side || uncounted.includes(id)) {
      lost[id] = member.side;
      if (champion(all.filter((each) => each.member.side === member.side))?.id === id) leaders[member.side] ??= id;
    }
  }
}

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
