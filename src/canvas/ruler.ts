import { refusalText } from "../commands/result.ts";
import { say } from "../data/words.ts";
import { nameOf } from "../documents/game-view.ts";
import { assessMove, type Assessment, type Leg, type MoveRange } from "../rules/resolve/movement/assess.ts";
import { distanceText } from "./distance.ts";
import { isMovingFreely } from "./free-move.ts";
import { guarded } from "./guarded.ts";
import { forgetMoveContexts, visibleMoveContext, type MoveContext } from "./move-context.ts";
import { shadeReach } from "./overlay.ts";
import { routeOf, squaresOf, type Waypoint as Square } from "./route.ts";

type TokenRuler = foundry.canvas.placeables.tokens.TokenRuler;

type Waypoint = Parameters<TokenRuler["_getSegmentStyle"]>[0];

const COLORS: Record<MoveRange | "provokes", number> = {
  action: 0x3aa655,
  full: 0xe8b923,
  charge: 0xe8792a,
  tooFar: 0x777777,
  provokes: 0xd9372b,
};

interface Plan {
  moveContext: MoveContext;
  assessment: Assessment;
  /** The legs that end at each waypoint. */
  legs: Map<object, Leg[]>;
}

/** Shows, before the drop, what each square costs and whom it provokes. */
export class SpeedFactorRuler extends foundry.canvas.placeables.tokens.TokenRuler {
  static override WAYPOINT_LABEL_TEMPLATE = "systems/speed-factor/templates/canvas/waypoint-label.hbs";

  #plans = new WeakMap<object, Plan | null>();
  #dragging = false;

  override refresh(data: Parameters<TokenRuler["refresh"]>[0]): void {
    const dragging = Object.hasOwn(data.plannedMovement, game.userId ?? "");
    if (dragging !== this.#dragging) this.#setDragging(dragging);
    this.#plans = new WeakMap();
    super.refresh(data);
  }

  override clear(): void {
    if (this.#dragging) this.#setDragging(false);
    super.clear();
  }

  #setDragging(dragging: boolean): void {
    this.#dragging = dragging;
    forgetMoveContexts();
    guarded(() => {
      shadeReach(dragging ? this.#outlook() : null);
    });
  }

  /** Another user's drag is shown as Foundry draws it, since its limits are that user's to know. */
  #outlook(): MoveContext | null {
    return this.#dragging && !isMovingFreely() ? visibleMoveContext(this.token.document) : null;
  }

  #makePlan(waypoint: Waypoint): Plan | null {
    const moveContext = this.#outlook();
    if (!moveContext) return null;
    let first = waypoint;
    while (first.previous?.stage === "planned") first = first.previous;
    const planned: Waypoint[] = [];
    for (let next: Waypoint | null = first; next; next = next.next) planned.push(next);

    const { document } = this.token;
    // Lines and labels are given only a path's corners, and it is Foundry that picks the squares between them.
    const ends = new Map<Square, Waypoint>();
    for (const [index, end] of planned.entries())
      for (const square of squaresOf(document, [planned[index - 1] ?? document._source, end]).slice(1))
        ends.set(square, end);
    const route = routeOf(document, [document._source, ...ends.keys()]);
    const assessment = assessMove(moveContext.mover, moveContext.surroundings, route.steps);
    const endOf = route.waypoints.map((square) => ends.get(square));
    const legs = new Map(
      planned.map((end) => [end, assessment.legs.filter(({ stride }) => endOf[stride.step] === end)]),
    );
    const plan = { moveContext, assessment, legs };
    for (const each of planned) this.#plans.set(each, plan);
    return plan;
  }

  #planFor(waypoint: Waypoint): Plan | null {
    if (waypoint.stage !== "planned") return null;
    return this.#plans.get(waypoint) ?? guarded(() => this.#makePlan(waypoint)) ?? null;
  }

  #colorAt(waypoint: Waypoint): { color?: number } {
    const legs = this.#planFor(waypoint)?.legs.get(waypoint) ?? [];
    const range = legs.at(-1)?.range;
    if (!range) return {};
    return {
      color: COLORS[range !== "tooFar" && legs.some(({ stride }) => stride.provokes.length > 0) ? "provokes" : range],
    };
  }

  protected override _getSegmentStyle(waypoint: Waypoint): ReturnType<TokenRuler["_getSegmentStyle"]> {
    return { ...super._getSegmentStyle(waypoint), ...this.#colorAt(waypoint) };
  }

  protected override _getGridHighlightStyle(
    ...args: Parameters<TokenRuler["_getGridHighlightStyle"]>
  ): ReturnType<TokenRuler["_getGridHighlightStyle"]> {
    return { ...super._getGridHighlightStyle(...args), ...this.#colorAt(args[0]) };
  }

  protected override _getWaypointLabelContext(
    ...args: Parameters<TokenRuler["_getWaypointLabelContext"]>
  ): ReturnType<TokenRuler["_getWaypointLabelContext"]> {
    const context = super._getWaypointLabelContext(...args);
    const plan = args[0].next ? null : this.#planFor(args[0]);
    return context && plan ? Object.assign(context, { advice: advise(plan) }) : context;
  }
}

function advise({ moveContext, assessment: { legs, refusal } }: Plan): object | null {
  const last = legs.at(-1);
  if (!last) return null;
  if (refusal) return { band: "tooFar", verdict: refusalText(refusal) };
  const names = [...new Set(legs.flatMap(({ stride }) => stride.provokes))].map(nameOf);
  const { options } = moveContext;
  const range = last.range === "action" && moveContext.mover.after !== "nothing" ? "spent" : last.range;
  return {
    band: last.range,
    verdict: say(`Movement.band.${options.distances}.${range}`, { distance: distanceText(options, last.spent) }),
    provokes: names.length > 0 ? say("Movement.provokes", { names: names.join(", ") }) : "",
    hint: names.length > 0 && moveContext.canWithdraw ? say(`Leaving.${options.leaving}.advice`) : "",
  };
}
