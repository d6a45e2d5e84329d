import { fighters, type Fighter } from "../round/roster.ts";
import type { World } from "../state/draft.ts";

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
