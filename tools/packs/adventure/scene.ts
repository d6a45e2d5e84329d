import { FORMAT } from "../../../src/rules/core/upgrade.ts";
import { Problem } from "../../command.ts";
import * as shape from "../../shape.ts";
import { stats, type Context, type Document } from "../documents.ts";
import { idFor } from "../entries.ts";
import { drawPlan, ROCK } from "./picture.ts";
import {
  beyond,
  edgeOf,
  readPlan,
  SIDES,
  SQUARE,
  squareAt,
  wallsOf,
  type Line,
  type Plan,
  type Point,
  type Side,
} from "./plan.ts";

const { flag, list, optional, orElse, record, text, whole } = shape;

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

const point = shape.accept(
  "[column, row]",
  (value): value is Point => Array.isArray(value) && value.length === 2 && value.every(Number.isInteger),
);
const side = shape.oneOf(Object.keys(SIDES) as Side[], "side");

export const sceneEntry = record({
  plan: text,
  doors: orElse(list(record({ at: point, side, secret: orElse(flag, false) })), []),
  lights: orElse(list(record({ at: point, bright: whole(0), dim: whole(0), color: text })), []),
  tokens: orElse(list(record({ actor: text, at: point, name: optional(text), hidden: orElse(flag, false) })), []),
});
type SceneEntry = ReturnType<typeof sceneEntry>;

const centerOf = ([x, y]: Point): { x: number; y: number } => ({ x: (x + 0.5) * SQUARE, y: (y + 0.5) * SQUARE });

function onFloor(plan: Plan, at: Point, where: string): Point {
  if (!squareAt(plan, at)) throw new Problem(`${where}: ${shape.show(at)} is in the rock`);
  return at;
}

function tokensOf({ tokens }: SceneEntry, plan: Plan, where: string, context: Context): shape.Data[] {
  // As the system stamps a token that is placed by hand.
  const flags = { "speed-factor": { format: FORMAT } };
  return tokens.map(({ actor, at, name, hidden }, index) => {
    const place = `${where}, tokens ${index + 1}`;
    const { document } = context.follow(actor, place, "Actor");
    const token: shape.Data = { ...(document.prototypeToken as shape.Data), ...(name && { name }) };
    delete token.appendNumber;
    const [x, y] = onFloor(plan, at, place);
    return { ...token, actorId: document._id, x: x * SQUARE, y: y * SQUARE, level: LEVEL, hidden, flags };
  });
}

/** A digit in the plan marks the room whose page is named "3. Something". */
function notesOf(plan: Plan, journal: Document & { pages: Document[] }, where: string): shape.Data[] {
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
  journal: Document & { pages: Document[] },
  where: string,
  context: Context,
): Document & { levels: { background: { src: string } }[] } {
  const _id = idFor(context.idOf(name), "scene");
  const plan = readPlan(entry.plan, `${where}, plan`);
  const doors = entry.doors.map((door, index) => {
    for (const at of [door.at, beyond(door.at, door.side)]) onFloor(plan, at, `${where}, doors ${index + 1}`);
    return { line: edgeOf(door.at, door.side), secret: door.secret };
  });
  const wall = (line: Line, door: number): shape.Data => ({ c: line.map((end) => end * SQUARE), door, ds: 0 });
  const walls = [
    ...wallsOf(plan).map((line) => wall(line, DOORS.none)),
    ...doors.map(({ line, secret }) => wall(line, secret ? DOORS.secret : DOORS.plain)),
  ];
  const lights = [
    ...plan.squares.flatMap(({ x, y, feature }) =>
      feature === "fire" ? { ...centerOf([x, y]), config: FIRELIGHT } : [],
    ),
    ...entry.lights.map(({ at, ...config }) => ({
      ...centerOf(onFloor(plan, at, `${where}, lights`)),
      config: { ...config, alpha: 0.15 },
    })),
  ];
  const identified = (kind: string, sources: shape.Data[]): shape.Data[] =>
    sources.map((source, index) => ({ _id: idFor(_id, kind, String(index)), ...source }));
  const src = context.ship(`maps/${name.toLowerCase().replace(/\W+/g, "-")}.svg`, drawPlan(plan, doors));
  const { type, distance, units } = context.manifest.grid ?? {};
  const level = { _id: LEVEL, name, elevation: { bottom: 0, top: 20 }, background: { src, color: ROCK } };
  return {
    _id,
    _key: `!scenes!${_id}`,
    name,
    width: plan.width * SQUARE,
    height: plan.height * SQUARE,
    padding: 0,
    grid: { type, size: SQUARE, distance, units, alpha: 0.1 },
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
