import { perform } from "../commands/perform.ts";
import { refusalText, showRefusal, warn } from "../commands/result.ts";
import { OWN_WRITE } from "../commands/writes.ts";
import { option } from "../data/settings.ts";
import { say } from "../data/words.ts";
import { combatOf } from "../documents/creatures.ts";
import { toPosition } from "../documents/geometry.ts";
import type { Request } from "../rules/commands/registry.ts";
import { refusal, type Refusal } from "../rules/core/refusal.ts";
import { assessMove } from "../rules/resolve/movement/assess.ts";
import { isMovingFreely } from "./free-move.ts";
import { moveContextOf } from "./move-context.ts";
import { routeOf, squaresOf, type Route, type Waypoint } from "./route.ts";
import { awaitCharge, isWalking, LEG, trackCharge, walkPastEnemies } from "./walk.ts";

type Movement = TokenDocument.PreMovementOptions;

/** By token: what to record once this client's move has landed. No other client or tab has the entry. */
const underWay = new Map<string, { id: string; request: Request | null; free: boolean }>();

function route(token: TokenDocument, origin: Waypoint, waypoints: readonly Waypoint[], free: boolean): Route {
  return routeOf(token, squaresOf(token, [origin, ...waypoints]), free);
}

/** One drop of several tokens is one operation, which lists them all. */
function companyIn(token: TokenDocument, operation: { movement?: object }): string[] {
  return Object.keys(operation.movement ?? {}).flatMap((id) => token.parent?.tokens.get(id)?.uuid ?? []);
}

/** Tells the user of a refusal, and says whether the move goes ahead all the same. */
function goesAhead(bar: Refusal | null): boolean {
  if (!bar) return true;
  const enforced = option("movement") === "enforce" || bar.reason === "halted";
  if (enforced) showRefusal(bar);
  else warn(refusalText(bar));
  return !enforced;
}

/** Judges the whole path as its first piece sets off. */
function mayStart(token: TokenDocument, { origin, passed, pending }: Movement, company: string[]): boolean {
  const moveContext = moveContextOf(token, company);
  if (!moveContext) return true;
  const whole = route(token, origin, [...passed.waypoints, ...pending.waypoints], false);
  const { legs, refusal: against } = assessMove(moveContext.mover, moveContext.surroundings, whole.steps);
  const bar = isWalking(token) && legs.some(({ stride }) => stride.gait !== "free") ? refusal("halted") : against;
  if (!goesAhead(bar)) return false;
  if (legs.every(({ stride }) => stride.provokes.length === 0)) return true;
  walkPastEnemies(token, { combat: moveContext.combat, route: whole, legs, company });
  return false;
}

/** Once the turn is over, others have acted on where the token stands. The GM may still put it back. */
function mayTakeBack(token: TokenDocument): boolean {
  const barred = game.user.isGM ? null : moveContextOf(token)?.mover.barred;
  return goesAhead(barred ? refusal(barred.reason === "halted" ? "halted" : "moveStands") : null);
}

/** Dragging, the keyboard and the API all arrive here, on the mover's client. */
export async function beforeMove(token: TokenDocument, movement: Movement, operation: object): Promise<boolean> {
  const { id, method, chain, origin, passed } = movement;
  const who = token.uuid;
  if (OWN_WRITE in operation || !token.parent || option("movement") === "off" || !combatOf([who])) return true;
  if (!game.users.activeGM) {
    if (chain.length === 0) warn(say("Movement.noGM"));
    return true;
  }
  if (method === "undo") {
    if (!mayTakeBack(token)) return false;
    underWay.set(who, { id, request: { command: "unmoved", who }, free: true });
    return true;
  }

  const first = chain.length === 0;
  const repositioning = isMovingFreely() || method === "paste" || method === "config";
  const free = first ? repositioning && !(LEG in operation) : (underWay.get(who)?.free ?? false);
  if (first && !free && !(LEG in operation)) {
    await awaitCharge(token);
    if (!mayStart(token, movement, companyIn(token, operation))) return false;
  }
  const { steps } = route(token, origin, passed.waypoints, free);
  const from = toPosition(token.parent, token, origin);
  underWay.set(who, { id, request: steps.length > 0 ? { command: "moved", who, from, steps } : null, free });
  return true;
}

/** A move is paid for once it has happened, so one that a wall, a region or a module stops costs only what was walked. */
export function afterMove(token: TokenDocument, movementId: string): void {
  const move = underWay.get(token.uuid);
  if (move?.id !== movementId || !move.request) return;
  const { request } = move;
  move.request = null;
  trackCharge(token, () => perform(request));
}
