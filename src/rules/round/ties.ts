import type { Sheet } from "../creature/creature.ts";
import type { Creature, World } from "../play/world.ts";

/** §6.1: a count is simultaneous, so everyone on it acts on creatures as they were when it opened. */
export function asCountOpened(world: World, { id, sheet }: Creature): Sheet {
  const tied = world.member(id)?.tied;
  if (!tied) return sheet;
  const kept = Object.entries(sheet.effects).filter(([key]) => !tied.begun[key]);
  return { ...sheet, effects: { ...Object.fromEntries(kept), ...tied.ended } };
}

/** The sheet that the deed in hand goes by. A reaction sees things as they are. */
export function asMet(world: World, creature: Creature): Sheet {
  return world.onCount === null ? creature.sheet : asCountOpened(world, creature);
}
