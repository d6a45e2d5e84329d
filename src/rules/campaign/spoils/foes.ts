import { refuse } from "../../core/refusal.ts";
import { ridersOf } from "../../model/inventory/riders.ts";
import type { Sheet } from "../../model/schema/actor.ts";
import { paidIn } from "../../model/schema/rewards.ts";
import { conditionsOf, hasTrait } from "../../model/statistics/conditions.ts";
import { fighters, type Fighter } from "../../state/combatants.ts";
import type { World } from "../../state/draft.ts";
import { areEnemies, type Member } from "../../state/fight.ts";
import { belongingsOf } from "../party/belongings.ts";
import { listed } from "../party/item-lists.ts";
import { estimatedExperience } from "./monster-xp.ts";
import type { Foe, Spoils } from "./records.ts";

function fateOf(sheet: Sheet): Foe["fate"] {
  if (hasTrait(sheet, "helpless") || hasTrait(sheet, "inert")) return "defeated";
  return conditionsOf(sheet).some((each) => ["fleeing", "turned"].includes(each)) ? "routed" : "standing";
}

export function isOvercome({ fate, hostile }: Foe): boolean {
  return hostile && fate !== "standing";
}

/** Without the number that Foundry gives to each token. */
export const kindOf = ({ name }: Foe): string => name.replace(/ \(\d+\)$| \d+$/, "");

export const foesText = (foes: Foe[]): string => listed(foes.map((foe) => ({ name: kindOf(foe) })));

function worthOf(sheet: Sheet): Omit<Foe, "actor" | "name" | "fate" | "hostile"> {
  const { xp, treasure } = sheet.type === "monster" ? sheet : { xp: 0, treasure: "" };
  const belongings = belongingsOf(sheet);
  return {
    xp: xp || estimatedExperience(sheet),
    estimated: !xp,
    treasure,
    gear: [...belongings, ...ridersOf(sheet, belongings)],
    ...(sheet.type === "character" && { coins: sheet.coins }),
    paid: paidIn(sheet.paid),
  };
}

/** The fight's foes as they stand, and all who have fought them. A fight not yet begun has none. */
export function reckon(world: World): Spoils {
  const { fight } = world;
  if (!fight || fight.phase === "muster") return { foes: [], fought: [] };
  const present = fighters(world);
  // The party may have left the map before the fight is ended.
  const isHostile = (other: Member): boolean =>
    fight.sides.party?.enemies.includes(other.side) === true ||
    present.some((each) => isOurs(each) && areEnemies(fight, each.member, other));
  const foes = present
    .filter((each) => !isOurs(each))
    .map(({ member, creature: { name, sheet } }): Foe => {
      return { actor: sheet.id, name, fate: fateOf(sheet), hostile: isHostile(member), ...worthOf(sheet) };
    });
  return { foes, fought: [...new Set(Object.values({ ...fight.fought, ...participants(world) }))] };
}

export function picked(foes: Foe[], places: number[]): Foe[] {
  return [...new Set(places)].map((place) => foes[place] ?? refuse("badRequest", { field: "foes" }));
}

export const isOurs = ({ member, creature }: Fighter): boolean => creature.friendly || member.side === "party";

/** The players' side's characters who are in the fight now: actors' UUIDs, by combatant id. */
export function participants(world: World): Record<string, string> {
  const ours = fighters(world).filter((each) => isOurs(each) && each.creature.sheet.type === "character");
  return Object.fromEntries(ours.map(({ id, creature }) => [id, creature.sheet.id]));
}

/** Whoever has fought shares the experience, even if their token leaves before the end. */
export function recordParticipants(world: World): void {
  const { fight } = world;
  if (fight && fight.phase !== "muster") Object.assign(fight.fought, participants(world));
}
