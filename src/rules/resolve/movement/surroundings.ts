import { meleeWeapons } from "../../model/inventory/equipment.ts";
import { hasCondition, hasTrait, sourcesOf } from "../../model/statistics/conditions.ts";
import { fighters } from "../../state/combatants.ts";
import type { Creature, World } from "../../state/draft.ts";
import { areEnemies } from "../../state/fight.ts";
import { onOneFloor } from "../../state/game-view.ts";
import { whyNoReaction } from "../turn/action.ts";
import { partingBlowOf } from "./opportunity.ts";
import type { Neighbor, Surroundings } from "./path.ts";

/** §5: the longest ready reach of an enemy that could strike this mover for leaving it; otherwise 0. */
export function threatReach(world: World, reactor: Creature, mover: Creature): number {
  const [watching, moving] = [world.member(reactor.id), world.member(mover.id)];
  const [{ sheet }, blow] = [reactor, partingBlowOf(world.options)];
  if (!blow || !world.fight || !watching || !moving || !areEnemies(world.fight, watching, moving)) return 0;
  if (reactor.hidden || mover.hidden || moving.turn.action === "withdraw" || sheet.opportunity === "never") return 0;
  // A mover that fell on this count finishes its turn, but is no longer worth a blow.
  if (mover.place?.grid === "hex" || hasTrait(mover.sheet, "helpless")) return 0;
  if (whyNoReaction(reactor, watching, blow.free) || hasTrait(sheet, "noSight") || hasTrait(mover.sheet, "unseen"))
    return 0;
  return sourcesOf(sheet, "beguiled").includes(mover.id) ? 0 : (meleeWeapons(sheet)[0]?.reach ?? 0);
}

/** The other combatants, as they bear on one mover. A token that the GM has hidden is not yet on the field. */
export function survey(world: World, mover: Creature): Surroundings {
  const { fight } = world;
  const moving = world.member(mover.id);
  const neighbors = fighters(world).flatMap(({ member, creature }): Neighbor[] => {
    const { id, place, sheet, hidden } = creature;
    if (id === mover.id || hidden || !place || !onOneFloor(place, mover.place) || hasCondition(sheet, "dead"))
      return [];
    const enemy = fight !== null && moving !== null && areEnemies(fight, member, moving);
    return [
      {
        id,
        space: place.space,
        bars: enemy && !hasTrait(sheet, "helpless"),
        reach: threatReach(world, creature, mover),
      },
    ];
  });
  return { grid: mover.place?.grid ?? "square", walls: world.walls(mover.id), neighbors };
}
