import type { Procedure } from "../core/roll.ts";
import { keepFocus } from "../resolve/casting/focus.ts";
import { dyingTurn } from "../resolve/damage/vitality.ts";
import type { World } from "../state/draft.ts";
import { sweep, trackRunning } from "./consequences.ts";
import { fighters, type Fighter } from "./roster.ts";

/** Comes once a round to every combatant: as its count first opens, or as the round ends if none did. */
export function* startOfTurn(world: World, fighter: Fighter): Procedure {
  const { member, creature } = fighter;
  if (member.turn.begun) return;
  // Linked tokens share one actor, whose turn starts only once.
  const twinHasBegun = fighters(world).some((each) => each.creature.actor === creature.actor && each.member.turn.begun);
  member.turn.begun = true;
  trackRunning(world, fighter);
  if (twinHasBegun) return;
  const told = world.lines.length;
  yield* dyingTurn(world, creature);
  yield* keepFocus(world, creature);
  if (world.lines.length > told) sweep(world);
}
