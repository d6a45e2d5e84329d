import { gap, OVERLAP_GAP, placedAt, positionOf, samePosition, type Position } from "../core/space.ts";
import { isShielded } from "../resolve/movement/path.ts";
import { survey } from "../resolve/movement/surroundings.ts";
import type { Creature, World } from "../state/draft.ts";

const AROUND = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => ({ dx, dy })));

/** §3.5: no move ends in another's space. One that is stopped there falls back along its path, or failing that aside. */
export function leaveOccupiedSpace(world: World, mover: Creature): void {
  const space = mover.place?.space;
  if (!space) return;
  const { grid, walls, neighbors } = survey(world, mover);
  const isFree = (at: Position): boolean =>
    neighbors.every((neighbor) => gap(grid, placedAt(space, at), neighbor.space) >= OVERLAP_GAP);
  if (isFree(space)) return;
  // A readied move leaves no path.
  const path = (world.member(mover.id)?.turn.path ?? []).toReversed();
  const behind = path[0] && samePosition(path[0], space) ? path : [];
  const beside = AROUND.map(({ dx, dy }) => ({ ...positionOf(space), x: space.x + dx, y: space.y + dy })).filter(
    (at) => !isShielded(walls, space, placedAt(space, at)),
  );
  const free = [...behind, ...beside].find(isFree);
  if (free) Object.assign(space, positionOf(free));
}
