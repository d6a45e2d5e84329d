import { raceOf } from "../model/character/race.ts";
import type { Sheet } from "../model/schema/actor.ts";
import type { Fighter } from "../state/combatants.ts";
import type { World } from "../state/draft.ts";
import { removeEffect } from "../state/effects.ts";
import { SURPRISED_EFFECT, type Fight } from "../state/fight.ts";
import { surpriseOf } from "./surprise-methods.ts";

export function isNeverSurprised(sheet: Sheet): boolean {
  return sheet.type === "character" && raceOf(sheet).neverSurprised;
}

/** Whether surprise leaves it no turn. */
export function sitsOut(fight: Fight, { member, creature }: Fighter): boolean {
  return fight.sides[member.side]?.surprise === "caught" && !isNeverSurprised(creature.sheet);
}

/** §7.3: one who comes to a surprised side is wholly surprised, for as long as the rest of it are. */
export function shareSurprise(world: World, fight: Fight, fighter: Fighter): void {
  const { member } = fighter;
  if (!sitsOut(fight, fighter)) return;
  const left = Object.values(fight.members).map(({ side, segments = 0 }) => (side === member.side ? segments : 0));
  surpriseOf(world.options).catchOut(world, fight, fighter, Math.max(...left, 1));
  member.turn.done = true;
}

/** For one who is taken off a surprised side. It has its turn, unless it was let act already. */
export function liftSurprise(world: World, { member, creature }: Fighter): void {
  removeEffect(world, creature, SURPRISED_EFFECT);
  delete member.segments;
  if (!member.turn.begun) Object.assign(member.turn, { initiative: null, done: false });
}
