/** A move is committed in pieces, each ending at a checkpoint. types: client/documents/token.d.mts */
import { randomID } from "../../server/json.ts";
import type { Data } from "../../server/protocol.ts";
import type { TokenDocument } from "../documents/token.ts";
import { guarded, Hooks } from "../hooks.ts";
import { game } from "../state.ts";
import { deepFreeze } from "../utils.ts";
import { type Measure, pairs, sumMeasures } from "./grid.ts";
import { planPath } from "./obstacles.ts";
import {
  costOfStep,
  fillWaypoints,
  type MeasuredWaypoint,
  measureStep,
  pickPosition,
  type Position,
  POSITION_KEYS,
  positionOf,
  samePosition,
  type Waypoint,
} from "./path.ts";

type Totals = Measure & { cost: number };
type Section = Totals & { waypoints: MeasuredWaypoint[] };

export interface Movement {
  id: string;
  subpathId: string;
  chain: string[];
  origin: Position;
  destination: Position;
  passed: Section;
  pending: Section;
  history: Totals & { recorded: Section; unrecorded: Section };
  method: string;
  constrained: boolean;
  recorded: boolean;
  constrainOptions: { ignoreWalls?: boolean; ignoreCost?: boolean };
  autoRotate: boolean;
  showRuler: boolean;
}

type Entry = Partial<Pick<Movement, "method" | "constrainOptions" | "autoRotate" | "showRuler">> & {
  waypoints?: Partial<Waypoint>[];
};

/** What the mover's own client carries from one piece to the next. */
interface Journey {
  previous?: Movement;
  /** For an undo, the history that remains. */
  history?: MeasuredWaypoint[];
  /** Set once the piece is stored: whether the rest of the path was walked too. */
  arrival?: Promise<boolean>;
}

const METHODS = ["api", "config", "hud", "dragging", "keyboard", "paste", "undo"];
const journeys = new Map<string, Journey>();

function section(token: TokenDocument, from: Position | undefined, waypoints: MeasuredWaypoint[]): Section {
  const legs = waypoints.map((to, index) => measureStep(token, waypoints[index - 1] ?? from ?? to, to));
  return { waypoints, ...sumMeasures(legs), cost: waypoints.reduce((sum, { cost }) => sum + cost, 0) };
}

function describe(token: TokenDocument, entry: Entry, method: string, { previous }: Journey): Movement | null {
  const { constrainOptions = {}, autoRotate = false, showRuler = false } = entry;
  const { steps, constrained } = planPath(token, entry.waypoints ?? [], constrainOptions);
  const origin = positionOf(token);
  if (steps.every((step) => samePosition(step, origin))) return null;

  const id = randomID();
  const stamp = { userId: game.userId, movementId: id, subpathId: previous?.subpathId ?? id };
  const measured = pairs([origin as Waypoint, ...steps]).map(([from, to]) => ({
    ...to,
    ...stamp,
    cost: costOfStep(token, from, to),
  }));
  // A checkpoint on the starting square does not hold.
  const end = measured.findIndex((step, index) => step.checkpoint && (index > 0 || !samePosition(step, origin))) + 1;
  const destination = pickPosition(measured[end - 1] ?? origin) as Position;

  const recorded = section(token, undefined, structuredClone(token.movementHistory));
  const earlier =
    previous && !previous.recorded ? [...previous.history.unrecorded.waypoints, ...previous.passed.waypoints] : [];
  const unrecorded = section(token, previous?.origin, earlier);
  const totals = { ...sumMeasures([recorded, unrecorded]), cost: recorded.cost + unrecorded.cost };
  return {
    id,
    subpathId: stamp.subpathId,
    chain: previous ? [...previous.chain, previous.id] : [],
    origin,
    destination,
    passed: section(token, origin, measured.slice(0, end)),
    pending: section(token, destination, measured.slice(end)),
    history: { recorded, unrecorded, ...totals },
    method,
    constrained,
    recorded: method !== "undo" && token._shouldRecordMovementHistory(),
    constrainOptions,
    autoRotate,
    showRuler,
  };
}

function freeze(movement: Movement, writable: string[] = []): Movement {
  for (const [key, value] of Object.entries(movement) as [string, unknown][]) {
    Object.defineProperty(movement, key, { value: deepFreeze(value), writable: writable.includes(key) });
  }
  return Object.seal(movement);
}

function historyAfter(token: TokenDocument, { history, origin, passed }: Movement): MeasuredWaypoint[] {
  const last = history.recorded.waypoints.at(-1);
  const [first] = passed.waypoints;
  const [start] = fillWaypoints(token, [{ ...origin, action: last ? "displace" : first?.action, checkpoint: true }]);
  const joined = last && samePosition(last, origin);
  const opening = !joined && first && start ? [{ ...first, ...start, cost: 0 }] : [];
  return [...history.recorded.waypoints, ...opening, ...passed.waypoints];
}

/** Turns the position in an update, or its `movement` option, into one piece. A veto drops only the movement. */
export async function prepareMovement(token: TokenDocument, changes: Data, options: Data): Promise<void> {
  const given = (options.movement as Partial<Record<string, Entry>> | undefined)?.[token.id];
  const entry = { ...given, waypoints: given?.waypoints ?? [pickPosition(changes)] };
  const method = (options.method as string | undefined) ?? entry.method ?? "api";
  if (!METHODS.includes(method)) throw new Error(`"${method}" is not a movement method`);
  const journey = (options._movementArguments ?? {}) as Journey;
  delete options._movementArguments;
  for (const key of POSITION_KEYS) Reflect.deleteProperty(changes, key);

  const movement = describe(token, entry, method, journey);
  if (!movement) return;
  freeze(movement, ["autoRotate", "showRuler"]);
  if ((await token._preUpdateMovement(movement, options)) === false) return;
  if (!options.noHook && !Hooks.call("preMoveToken", token, movement, options)) return;

  Object.assign(changes, movement.destination);
  if (journey.history) changes._movementHistory = journey.history;
  else if (movement.recorded) changes._movementHistory = historyAfter(token, movement);
  options._movement = { ...(options._movement as Data | undefined), [token.id]: movement };
  journeys.set(movement.id, journey);
}

async function walk(token: TokenDocument, entry: Entry, options: Data, journey: Journey): Promise<boolean> {
  await token.update({}, { ...options, movement: { [token.id]: entry }, _movementArguments: journey });
  return journey.arrival ?? false;
}

/** Later pieces do not inherit the custom options of the first. */
async function continueAfter(token: TokenDocument, previous: Movement): Promise<boolean> {
  const { method, constrainOptions, autoRotate, showRuler, pending, constrained } = previous;
  if (pending.waypoints.length === 0) return !constrained;
  await Promise.resolve();
  const waypoints = pending.waypoints.filter(({ intermediate }) => !intermediate);
  return (
    (await walk(token, { waypoints, method, constrainOptions, autoRotate, showRuler }, {}, { previous })) &&
    !constrained
  );
}

export function announceMovement(token: TokenDocument, options: Data, userId: string): void {
  const movement = (options._movement as Partial<Record<string, Movement>> | undefined)?.[token.id];
  if (!movement) return;
  freeze(movement);
  const user = game.users.get(userId);
  guarded("TokenDocument#_onUpdateMovement", () => {
    token._onUpdateMovement(movement, options, user);
  });
  Hooks.callAll("moveToken", token, movement, options, user);
  const journey = journeys.get(movement.id);
  journeys.delete(movement.id);
  if (journey) journey.arrival = continueAfter(token, movement);
}

export function move(token: TokenDocument, waypoints: Partial<Waypoint>[], options: Data): Promise<boolean> {
  const { method, constrainOptions, autoRotate, showRuler, ...rest } = options as Entry & Data;
  return walk(token, { waypoints, method, constrainOptions, autoRotate, showRuler }, rest, {});
}

/** Undoes the given piece and all after it, or the whole history. */
export async function revert(token: TokenDocument, movementId?: string): Promise<boolean> {
  const history = token.movementHistory;
  const first = movementId === undefined ? 0 : history.findIndex((waypoint) => waypoint.movementId === movementId);
  const back = first < 0 ? undefined : history[Math.max(first - 1, 0)];
  if (!back) return false;
  const entry = { waypoints: [{ ...pickPosition(back), action: "displace" }], method: "undo" };
  return walk(token, entry, { isUndo: true }, { history: history.slice(0, first) });
}
