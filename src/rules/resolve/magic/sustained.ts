import type { Fighter } from "../../state/combatants.ts";
import type { Creature, World } from "../../state/draft.ts";
import type { Member } from "../../state/fight.ts";
import { runningSpells } from "../casting/running.ts";
import type { Casting } from "./targets.ts";

/** Remembers who bears a sustained effect, since nothing else would lead the sweep to a bystander. */
function trackBearers(member: Member, bearers: Creature[]): void {
  member.sustains = [...new Set([...(member.sustains ?? []), ...bearers.map(({ id }) => id)])];
}

export function trackSustained(world: World, { caster, source, targets }: Casting): void {
  const member = world.member(caster.id);
  if (!member || !source.activity.effect.sustained) return;
  member.turn.newlySustained = source.name;
  trackBearers(member, targets);
}

/** Finds the bearers of what it was sustaining before it came into the fight. */
export function trackRunning(world: World, { member, creature }: Fighter): void {
  if (member.sustains) return;
  for (const { bearers } of runningSpells(world, creature, ({ activity }) => activity.effect.sustained))
    trackBearers(member, bearers);
}
