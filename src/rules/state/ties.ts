import type { Sheet } from "../model/schema/actor.ts";
import type { Effect } from "../model/schema/effect.ts";
import { hasCondition } from "../model/statistics/conditions.ts";
import type { Creature, World } from "./draft.ts";
import type { Tied } from "./fight.ts";

/** Where the deed in hand records what it does to this creature. A reaction records nothing, and so holds at once. */
export function tiedTo(world: World, { id }: Creature): Tied | undefined {
  return world.onCount === null ? undefined : world.member(id)?.tied;
}

function rewound(sheet: Sheet, { begun, ended }: Tied, holds: Tied["own"] = {}): Sheet {
  const kept = Object.entries(sheet.effects).filter(([id]) => !begun[id] || holds[id]);
  const gone = Object.entries(ended).filter(([id]) => !holds[id]);
  return { ...sheet, effects: Object.fromEntries([...kept, ...gone]) };
}

/** §6.1: a count is simultaneous, so a creature acts as it was when the count opened, but for what it has done itself. */
export function asCountOpened(world: World, { id, sheet }: Creature): Sheet {
  const tied = world.member(id)?.tied;
  return tied ? rewound(sheet, tied, tied.own) : sheet;
}

/** The sheet that the deed in hand goes by. A reaction sees things as they are. */
export function asMet(world: World, creature: Creature): Sheet {
  const tied = tiedTo(world, creature);
  return tied ? rewound(creature.sheet, tied, world.onCount === creature.id ? tied.own : {}) : creature.sheet;
}

/** False for what someone else has begun on this count, which the deed in hand can neither end nor use. */
export function isMet(world: World, creature: Creature, effect: Effect): boolean {
  return effect.system.source === world.onCount || Object.values(asMet(world, creature).effects).includes(effect);
}

export function isCountShared({ fight }: World): boolean {
  return (fight?.group?.length ?? 0) > 1;
}

/** One who is killed on a shared count may yet be saved by healing on the same one. */
export function isDeadForGood(world: World, creature: Creature): boolean {
  return (
    hasCondition(creature.sheet, "dead") && (!isCountShared(world) || hasCondition(asMet(world, creature), "dead"))
  );
}
