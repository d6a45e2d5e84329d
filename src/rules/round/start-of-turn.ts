import type { Procedure } from "../dice/roll.ts";
import { dyingTurn } from "../dying/vitality.ts";
import { keepFocus } from "../magic/casting/focus.ts";
import type { World } from "../play/world.ts";
import type { Fighter } from "./roster.ts";
import { sweep } from "./upkeep.ts";

/** Comes once a round to every combatant: as its count first opens, or as the round ends if none did. */
export function* startOfTurn(world: World, { member, creature }: Fighter): Procedure {
  if (member.turn.begun) return;
  member.turn.begun = true;
  const told = world.lines.length;
  yield* dyingTurn(world, creature);
  yield* keepFocus(world, creature);
  if (world.lines.length > told) sweep(world);
}
