import { part, total, type Part, type Total } from "../../core/parts.ts";
import { abilityReading } from "../../model/character/ability-methods.ts";
import { loyalty } from "../../model/character/ability-tables.ts";
import { readAlignment } from "../../model/character/alignment.ts";
import type { Sheet } from "../../model/schema/actor.ts";
import type { PartyMember } from "../../model/schema/party.ts";
import { hasCondition } from "../../model/statistics/conditions.ts";
import { hitDiceRank } from "../../model/statistics/statistics.ts";
import { fightOf } from "../../state/combatants.ts";
import type { Creature, World } from "../../state/draft.ts";
import { bandsOf, champion, type Band } from "./morale-losses.ts";

/** The modifiers that only the GM can judge. */
export const MORALE_FACTORS = {
  abandoned: -6,
  hatedEnemy: 4,
  defendingHome: 3,
  defensiveTerrain: 1,
  favored: 2,
  poorlyTreated: -4,
  cannotHarm: -8,
} as const;
export type MoraleFactor = keyof typeof MORALE_FACTORS;

const ODDS = 3;

function forHitDice(rank: number): number {
  if (rank < 1) return rank <= 0.5 ? -2 : -1;
  return [4, 9, 15].filter((least) => rank >= least).length;
}

function ownParts(sheet: Sheet, { size, losses }: Band): Part[] {
  const lost = Math.max(losses / size, 1 - sheet.hp.value / Math.max(sheet.hp.max, 1));
  const order = readAlignment(sheet.alignment)?.charAt(0);
  return [
    lost >= 0.5 ? part("lostHalf", -4) : part("lostQuarter", lost >= 0.25 ? -2 : 0),
    part("lawful", order === "L" ? 1 : 0),
    part("chaotic", order === "C" ? -1 : 0),
    part("surprised", hasCondition(sheet, "surprised") ? -2 : 0),
    part("hitDice", sheet.type === "monster" ? forHitDice(hitDiceRank(sheet)) : 0),
  ];
}

function companyParts(sheet: Sheet, { members, standing, leader }: Band): Part[] {
  const led = standing.find(({ id }) => id === leader)?.creature.sheet.alignment;
  const [own, leaders] = [readAlignment(sheet.alignment), readAlignment(led ?? "")];
  const best = champion(members)?.creature.sheet;
  return [
    part("leaderUnlike", own && leaders && own !== leaders ? -1 : 0),
    part("strongestKilled", best && hasCondition(best, "dead") ? -4 : 0),
  ];
}

function battleParts(world: World, band: Band): Part[] {
  const fight = fightOf(world);
  const hostile = fight.sides[band.side]?.enemies ?? [];
  const enemies = bandsOf(world, fight).filter(({ side }) => hostile.includes(side));
  const [ours, theirs] = [band.standing.length, enemies.flatMap(({ standing }) => standing).length];
  const slain = enemies.some(
    ({ members, size }) =>
      size > members.length ||
      members.some(({ creature: { sheet } }) => sheet.hp.value <= 0 || hasCondition(sheet, "dead")),
  );
  const casting = Object.values(fight.morale.spells ?? {});
  return [
    part("noEnemySlain", slain ? 0 : -2),
    part("outnumbered", theirs >= ours * ODDS ? -4 : 0),
    part("outnumbering", ours >= theirs * ODDS ? 2 : 0),
    part("enemyMagic", casting.some((side) => hostile.includes(side)) ? -2 : 0),
    part("allyMagic", casting.includes(band.side) ? 2 : 0),
    part("extraChecks", -(fight.morale.checks[`${band.side}-${fight.elapsed}`] ?? 0)),
  ];
}

export function knownModifiers(world: World, band: Band, { sheet }: Creature): Part[] {
  return [...ownParts(sheet, band), ...companyParts(sheet, band), ...battleParts(world, band)];
}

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
