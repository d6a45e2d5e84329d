import * as v from "valibot";
import type { Data } from "../../../src/rules/core/changes.ts";
import { FORMAT } from "../../../src/rules/core/upgrade.ts";
import { Problem } from "../../errors.ts";
import { described, fields, flag, keyOf, list, show, text, whole } from "../../schemas.ts";
import { stats, type PackContext, type PackDocument } from "../documents.ts";
import { idFor } from "../entries.ts";
import { drawMap, ROCK } from "./draw-map.ts";
import {
  beyond,
  edgeOf,
  readFloorPlan,
  DIRECTIONS,
  SQUARE_PIXELS,
  squareAt,
  wallsOf,
  type Segment,
  type FloorPlan,
  type GridPoint,
} from "./floor-plan.ts";

const LEVEL = "defaultLevel0000";
// CONST.WALL_DOOR_TYPES
const DOORS = { none: 0, plain: 1, secret: 2 };
const FIRELIGHT = {
  bright: 15,
  dim: 30,
  color: "#ff9a3c",
  alpha: 0.3,
  animation: { type: "torch", speed: 2, intensity: 2 },
};

const point = described("[column, row]", v.strictTuple([whole(), whole()]));
const side = keyOf(DIRECTIONS, "side");

export const SceneSchema = fields({
  plan: text,
  doors: v.optional(list(fields({ at: point, side, secret: v.optional(flag, false) })), []),
  lights: v.optional(list(fields({ at: point, bright: whole(0), dim: whole(0), color: text })), []),
  tokens: v.optional(
    list(fields({ actor: text, at: point, name: v.optional(text), hidden: v.optional(flag, false) })),
    [],
  ),
});
type SceneEntry = v.InferOutput<typeof SceneSchema>;

const centerOf = ([x, y]: GridPoint): { x: number; y: number } => ({
  x: (x + 0.5) * SQUARE_PIXELS,
  y: (y + 0.5) * SQUARE_PIXELS,
});

function onFloor(plan: FloorPlan, at: GridPoint, where: string): GridPoint {
  if (!squareAt(plan, at)) throw new Problem(`${where}: ${show(at)} is in the rock`);
  return at;
}

function tokensOf({ tokens }: SceneEntry, plan: FloorPlan, where: string, context: PackContext): Data[] {
  // As the system stamps a token that is placed by hand.
  const flags = { "speed-factor": { format: FORMAT } };
  return tokens.map(({ actor, at, name, hidden }, index) => {
    const place = `${where}, tokens ${index + 1}`;
    const { document } = context.resolveLink(actor, place, "Actor");
    const token: Data = { ...(document.prototypeToken as Data), ...(name && { name }) };
    delete token.appendNumber;
    const [x, y] = onFloor(plan, at, place);
    return { ...token, actorId: document._id, x: x * SQUARE_PIXELS, y: y * SQUARE_PIXELS, level: LEVEL, hidden, flags };
  });
}

/** A digit in the plan marks the room whose page is named "3. Something". */
function notesOf(plan: FloorPlan, journal: PackDocument & { pages: PackDocument[] }, where: string): Data[] {
  return plan.squares.flatMap(({ x, y, room }) => {
    if (room === undefined) return [];
    const page = journal.pages.find(({ name }) => name.startsWith(`${room}. `));
    if (!page) throw new Problem(`${where}: the journal has no page for room ${room}`);
    return { ...centerOf([x, y]), entryId: journal._id, pageId: page._id, text: page.name, iconSize: 60 };
  });
}

export function sceneDocument(
  name: string,
  entry: SceneEntry,
  journal: PackDocument & { pages: PackDocument[] },
  where: string,
  context: PackContext,
): PackDocument & { levels: { background: { src: string } }[] } {
  const _id = idFor(context.idOf(name), "scene");
  const plan = readFloorPlan(entry.plan, `${where}, plan`);
  const doors = entry.doors.map((door, index) => {
    for (const at of [door.at, beyond(door.at, door.side)]) onFloor(plan, at, `${where}, doors ${index + 1}`);
    return { segment: edgeOf(door.at, door.side), secret: door.secret };
  });
  const wall = (segment: Segment, door: number): Data => ({
    c: segment.map((end) => end * SQUARE_PIXELS),
    door,
    ds: 0,
  });
  const walls = [
    ...wallsOf(plan).map((segment) => wall(segment, DOORS.none)),
    ...doors.map(({ segment, secret }) => wall(segment, secret ? DOORS.secret : DOORS.plain)),
  ];
  const lights = [
    ...plan.squares.flatMap(({ x, y, terrain }) =>
      terrain === "fire" ? { ...centerOf([x, y]), config: FIRELIGHT } : [],
    ),
    ...entry.lights.map(({ at, ...config }) => ({
      ...centerOf(onFloor(plan, at, `${where}, lights`)),
      config: { ...config, alpha: 0.15 },
    })),
  ];
  const identified = (kind: string, sources: Data[]): Data[] =>
    sources.map((source, index) => ({ _id: idFor(_id, kind, String(index)), ...source }));
  const src = context.addFile(`maps/${name.toLowerCase().replace(/\W+/g, "-")}.svg`, drawMap(plan, doors));
  const { type, distance, units } = context.manifest.grid ?? {};
  const level = { _id: LEVEL, name, elevation: { bottom: 0, top: 20 }, background: { src, color: ROCK } };
  return {
    _id,
    _key: `!scenes!${_id}`,
    name,
    width: plan.width * SQUARE_PIXELS,
    height: plan.height * SQUARE_PIXELS,
    padding: 0,
    grid: { type, size: SQUARE_PIXELS, distance, units, alpha: 0.1 },
    tokenVision: true,
    environment: { darknessLevel: 0.7, globalLight: { enabled: false } },
    levels: [level],
    initialLevel: LEVEL,
    walls: identified("wall", walls),
    lights: identified("light", lights),
    tokens: identified("token", tokensOf(entry, plan, where, context)),
    notes: identified("note", notesOf(plan, journal, `${where}, plan`)),
    _stats: stats(context.manifest),
  };
}
