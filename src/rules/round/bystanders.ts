import type { Procedure } from "../core/roll.ts";
import { endure } from "../resolve/damage/ailments.ts";
import { burnLight } from "../resolve/light/flames.ts";
import type { Creature, World } from "../state/draft.ts";
import { expireEffects } from "../state/effects.ts";

// There is one clock, so a step of it reaches every creature in the world, and belongs to the command that took it.

export function timedCreatures(world: World): Creature[] {
  return world.table.timed().flatMap((id) => world.find(id) ?? []);
}

/** Call once the clock has moved on by so many seconds. */
export function* catchUp(world: World, creatures: Creature[], seconds: number): Procedure {
  for (const creature of creatures) {
    yield* endure(world, creature, world.timeOf(creature.id) - seconds, seconds);
    expireEffects(world, creature);
    burnLight(world, creature);
  }
}

/** A round's seconds pass for all who are in no fight. Those in another have rounds of their own. */
export function* passForBystanders(world: World, fighters: Creature[], seconds: number): Procedure {
  if (seconds === 0) return;
  const fighting = new Set(fighters.map(({ actor }) => actor));
  const idle = world.table.timed().filter((id) => world.table.fightOf(id) === null);
  const creatures = idle.flatMap((id) => world.find(id) ?? []).filter(({ actor }) => !fighting.has(actor));
  yield* catchUp(world, creatures, seconds);
}

/** The players have no way to know what time does to a creature that is neither with them nor in the fight. */
export function keepBystandersSecret(world: World): void {
  const lines = world.lines.slice(world.unpromptedFrom);
  if (lines.length === 0) return;
  const companions = new Set(world.table.parties().flatMap((id) => world.party(id)?.members.map(({ actor }) => actor)));
  for (const line of lines) {
    const who = "who" in line ? line.who : undefined;
    if (who === undefined || world.member(who)) continue;
    const figure = world.table.figure(who);
    if (!figure?.friendly && !companions.has(figure?.actor ?? "")) line.gmOnly = true;
  }
}
