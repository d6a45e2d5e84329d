/**
 * Walls and difficult terrain. Foundry works these out on the canvas, so the stand-in moves a token as a client that
 * is viewing its scene would. assumptions: movement-terrain, movement-walls, no-levels
 */
import { edgesOf } from "../documents/region-shapes.ts";
import type { TokenDocument } from "../documents/token.ts";
import { actionNamed } from "./actions.ts";
import { between, pairs, type Point } from "./grid.ts";
import { centerOf, completePath, positionOf, sceneOf, type Waypoint } from "./path.ts";

const onLevel = (levels: Set<string>, level: string): boolean => levels.size === 0 || levels.has(level);

/** How far from `a` to `b` the line meets the segment, as a fraction; null if it does not. */
function crossing(a: Point, b: Point, [x1, y1, x2, y2]: [number, number, number, number]): number | null {
  const determinant = (b.x - a.x) * (y2 - y1) - (b.y - a.y) * (x2 - x1);
  if (determinant === 0) return null;
  const t = ((x1 - a.x) * (y2 - y1) - (y1 - a.y) * (x2 - x1)) / determinant;
  const u = ((x1 - a.x) * (b.y - a.y) - (y1 - a.y) * (b.x - a.x)) / determinant;
  return t > 0 && t <= 1 && u >= 0 && u <= 1 ? t : null;
}

function partWay(from: Waypoint, to: Waypoint, t: number): Waypoint {
  const { x, y } = between(from, to, t);
  return { ...to, x: Math.round(x), y: Math.round(y), snapped: false, explicit: false, checkpoint: false };
}

function stopAtWalls(token: TokenDocument, path: Waypoint[]): Waypoint[] | null {
  const { walls, grid } = sceneOf(token);
  for (const [index, [from, to]] of pairs(path).entries()) {
    if (actionNamed(to.action).walls === null) continue;
    const solid = walls.filter((wall) => wall.move !== 0 && !wall.isOpen && onLevel(wall.levels, to.level));
    const hits = solid.flatMap(({ c }) => crossing(centerOf(token, from), centerOf(token, to), c) ?? []);
    if (hits.length === 0) continue;
    const short = Math.min(...hits) - 2 / Math.hypot(to.x - from.x, to.y - from.y);
    return [...path.slice(0, index + 1), ...(grid.isGridless && short > 0 ? [partWay(from, to, short)] : [])];
  }
  return null;
}

function terrainAt(token: TokenDocument, at: Waypoint): Waypoint["terrain"] {
  const { deriveTerrainDifficulty, terrainAction = at.action } = actionNamed(at.action);
  const center = centerOf(token, at);
  const regions = sceneOf(token).regions.filter(
    (region) => onLevel(region.levels, at.level) && region.testPoint(center),
  );
  let difficulty = 1;
  for (const { system } of regions.flatMap((region) => region.behaviors.filter(({ disabled }) => !disabled))) {
    const levels = Object.fromEntries(
      Object.entries(system.difficulties).map(([id, value]) => [id, value ?? Infinity]),
    );
    difficulty *= deriveTerrainDifficulty?.(levels) ?? (terrainAction === null ? 1 : (levels[terrainAction] ?? 1));
  }
  return difficulty === 1 ? null : { difficulty };
}

/** On a grid a step takes the terrain of the space entered; without one, a leg is split at the edges of regions. */
function withTerrain(token: TokenDocument, from: Waypoint, to: Waypoint): Waypoint[] {
  const { grid, regions } = sceneOf(token);
  if (!grid.isGridless || actionNamed(to.action).teleport) return [{ ...to, terrain: terrainAt(token, to) }];
  const edges = regions.contents.flatMap(({ shapes, behaviors }) =>
    behaviors.size > 0 ? shapes.flatMap(edgesOf) : [],
  );
  const cuts = edges.flatMap((edge) => crossing(centerOf(token, from), centerOf(token, to), edge) ?? []);
  return pairs([...new Set([0, ...cuts, 1])].sort((a, b) => a - b)).map(([start, end]) => ({
    ...(end === 1 ? to : partWay(from, to, end)),
    terrain: terrainAt(token, partWay(from, to, (start + end) / 2)),
  }));
}

/** Every step that the token would really take from where it stands, without the starting point. */
export function planPath(
  token: TokenDocument,
  waypoints: Partial<Waypoint>[],
  { ignoreWalls = false, ignoreCost = false } = {},
): { steps: Waypoint[]; constrained: boolean } {
  const wanted = completePath(token, [positionOf(token), ...waypoints]);
  const stopped = ignoreWalls ? null : stopAtWalls(token, wanted);
  const all = pairs(stopped ?? wanted).flatMap(([from, to]) => withTerrain(token, from, to));
  const impassable = ignoreCost ? -1 : all.findIndex(({ terrain }) => terrain?.difficulty === Infinity);
  const steps = impassable < 0 ? all : all.slice(0, impassable);
  for (const [step, next] of pairs(steps)) {
    if (step.terrain?.difficulty !== next.terrain?.difficulty) step.intermediate = false;
  }
  Object.assign(steps.at(-1) ?? {}, { checkpoint: true, intermediate: false });
  return { steps, constrained: stopped !== null || impassable >= 0 };
}
