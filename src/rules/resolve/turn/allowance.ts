import type { RuleOptions } from "../../core/options.ts";
import { positionOf, ROUNDING, samePosition, travelled, type Position } from "../../core/space.ts";
import type { Action } from "../../model/schema/actions.ts";
import type { ActorData } from "../../model/schema/actor.ts";
import { distancesOf, share } from "../../model/statistics/distances.ts";
import { movementRate } from "../../model/statistics/statistics.ts";
import { isCasting, type CombatantState, type Turn } from "../../state/fight.ts";

const SEGMENTS = 10;

/** The squares in a round. One without a swimming or climbing rate goes by its walking one. */
export function currentRate(actorData: ActorData, mode: Turn["mode"]): number {
  const own = movementRate(actorData, mode);
  const walks = own.value === 0 && (mode === "swim" || mode === "climb");
  return distancesOf(actorData.options).squares(walks ? movementRate(actorData) : own);
}

/** The squares in this turn, by default in the mode that it last moved in. */
export function turnRate(actorData: ActorData, turn: Turn, mode = turn.mode): number {
  return Math.ceil(currentRate(actorData, mode) / (turn.brief ? SEGMENTS : 1));
}

export function actionOf({ action, attacks }: Turn): Action | null {
  return action ?? (Object.keys(attacks).length > 0 ? "attack" : null);
}

/** The squares that go with an action (§4.2). */
export function allowanceWith(action: Action, rate: number, options: RuleOptions): number {
  if (action === "set" || action === "parry" || (action === "cast" && options.casterMovement === "none")) return 0;
  return distancesOf(options).beside(action, rate, options);
}

export function chargeAllowance(rate: number, options: RuleOptions): number {
  if (!distancesOf(options).charges) return 0;
  return Math.floor(rate * { full: 1, halfAgain: 1.5, double: 2 }[options.charge]);
}

/** Under the slower option, a second shot in the round needs the archer to stand still. */
function rootedByFire(actorData: ActorData, turn: Turn, options: RuleOptions): boolean {
  if (options.movingFire === "full" || turn.moved > 0) return false;
  return Object.entries(turn.attacks).some(([id, shots]) => {
    const weapon = actorData.items[id];
    return shots > 1 && weapon?.type === "weapon" && weapon.reach === 0;
  });
}

/** The most squares that this turn can now hold, short of a charge. */
export function allowance(actorData: ActorData, combatant: CombatantState, rate: number, options: RuleOptions): number {
  const { turn } = combatant;
  if (isCasting(combatant)) return options.casterMovement === "free" ? share(rate, 2) : 0;
  const action = actionOf(turn);
  if (action === null) return rate;
  if (action === "attack" && (combatant.stance === "charged" || rootedByFire(actorData, turn, options)))
    return turn.moved;
  return allowanceWith(action, rate, options);
}

/**
 * The unbroken path that has led here. One that starts afresh after a shove or a correction opens with a step on the
 * spot, so that its next square is not taken for the turn's first.
 */
export function trailTo({ moved, path }: Pick<Turn, "moved" | "path">, here: Position): Position[] {
  const end = path.at(-1);
  if (end && samePosition(end, here)) return path;
  return moved > 0 ? [positionOf(here), positionOf(here)] : [positionOf(here)];
}

/** One square is allowed at any cost when it is the turn's only movement (§3.2). */
export function movedWithin({ moved, path }: Pick<Turn, "moved" | "path">, limit: number): boolean {
  if (moved <= limit + 0.01) return true;
  const [start, step, further] = path;
  if (limit === 0 || !start || !step || further) return false;
  return !samePosition(start, step) && travelled("square", start, step) <= 1 + ROUNDING;
}
