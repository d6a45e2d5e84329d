// types: client/canvas/placeables/tokens/{base-ruler,ruler}.d.mts, client/canvas/interaction/ruler/ruler.d.mts
import { html, parseSingleRoot, svg } from "../dom.ts";
import type { Data } from "../foundry.ts";
import { renderTemplate } from "../templates/templates.ts";
import { refuseOverrides, refuseUnknownMembers } from "../unmodelled.ts";
import { board } from "./board.ts";
import { type Color, cssColor } from "./graphics.ts";
import { describePlan, type RulerData, type RulerWaypoint } from "./ruler-path.ts";
import type { Token } from "./token.ts";

const CORE_TEMPLATE = "templates/hud/waypoint-label.hbs";
const USER_COLOR = 0x4aa3d9;

interface Paint {
  color?: Color;
  alpha?: number;
}

interface LabelContext extends Data {
  position: { x: number; y: number };
  cost: { total: string; units: string };
}

/** Only a drag is drawn: the ruler is not shown while a token walks or is hovered. */
export class TokenRuler {
  static WAYPOINT_LABEL_TEMPLATE = CORE_TEMPLATE;

  readonly #token: Token;
  readonly #drawing = svg("g", { class: "ruler" });
  readonly #labels = html("div", { class: "ruler-labels" });
  /** Labels render asynchronously, so a late set must not replace a newer one. */
  #revision = 0;

  constructor(token: Token) {
    refuseOverrides(this, ["_configureOutline", "_configureDashLine", "_onVisibleChange"]);
    this.#token = token;
  }

  get token(): Token {
    return this.#token;
  }

  draw(): Promise<void> {
    board.layers.rulers.append(this.#drawing);
    board.hud.append(this.#labels);
    return Promise.resolve();
  }

  clear(): void {
    this.#wipe();
  }

  destroy(): void {
    this.#wipe();
    this.#drawing.remove();
    this.#labels.remove();
  }

  refresh({ plannedMovement }: RulerData): void {
    const paths = Object.entries(plannedMovement).map(([userId, plan]) =>
      describePlan(this.#token.document, userId, plan),
    );
    if (paths.length === 0) {
      this.#wipe();
      return;
    }
    this.#drawing.replaceChildren(
      ...paths.flatMap(({ squares, corners }) => [
        ...this.#highlights(squares),
        ...corners.flatMap((corner) => this.#line(corner)),
      ]),
    );
    const contexts = paths.flatMap(({ corners }) => {
      const state = {};
      return corners.flatMap((corner) => this._getWaypointLabelContext(corner, state) ?? []);
    });
    void this.#label(contexts);
  }

  #wipe(): void {
    this.#revision += 1;
    this.#drawing.replaceChildren();
    this.#labels.replaceChildren();
  }

  #highlights(squares: RulerWaypoint[]): SVGElement[] {
    const size = board.gridSize;
    const painted = new Map<string, SVGElement>();
    for (const waypoint of squares) {
      for (const offset of this.#token.document.getOccupiedGridSpaceOffsets(waypoint)) {
        const { color = 0xffffff, alpha = 1 } = this._getGridHighlightStyle(waypoint, offset);
        const square = { x: offset.j * size, y: offset.i * size, width: size, height: size };
        if (alpha > 0)
          painted.set(
            `${offset.i},${offset.j}`,
            svg("rect", { class: "highlight", ...square, fill: cssColor(color), opacity: alpha }),
          );
      }
    }
    return [...painted.values()];
  }

  #line(waypoint: RulerWaypoint): SVGElement[] {
    const { center, previous, unreachable } = waypoint;
    const dot = this._getWaypointStyle(waypoint);
    const marker = svg("circle", {
      cx: center.x,
      cy: center.y,
      r: dot.radius,
      fill: cssColor(dot.color ?? 0xffffff),
      opacity: dot.alpha,
    });
    if (!previous) return [marker];
    const { width, color = 0xffffff, alpha = 1 } = this._getSegmentStyle(waypoint);
    const ends = { x1: previous.center.x, y1: previous.center.y, x2: center.x, y2: center.y };
    const stroke = {
      stroke: cssColor(color),
      "stroke-width": width * 1.5,
      "stroke-dasharray": unreachable && "12 12",
      opacity: alpha,
    };
    return [svg("line", { class: "segment", ...ends, ...stroke }), marker];
  }

  /** A label's template does not place itself. ds: templates/canvas/placeables/token/waypoint-label.hbs */
  async #label(contexts: LabelContext[]): Promise<void> {
    const revision = ++this.#revision;
    const template = (this.constructor as typeof TokenRuler).WAYPOINT_LABEL_TEMPLATE;
    const labels = contexts.map(async (context) => {
      const label =
        template === CORE_TEMPLATE
          ? html("div", { class: "waypoint-label" }, `${context.cost.total} ${context.cost.units}`)
          : parseSingleRoot(await renderTemplate(template, context), "A waypoint label");
      label.style.setProperty("--position-x", `${context.position.x}px`);
      label.style.setProperty("--position-y", `${context.position.y}px`);
      return label;
    });
    const rendered = await Promise.all(labels);
    if (revision === this.#revision) this.#labels.replaceChildren(...rendered);
  }

  protected _getWaypointLabelContext(waypoint: RulerWaypoint, _state: Data): LabelContext | undefined {
    const { previous, next, explicit, measurement, hidden, unreachable } = waypoint;
    if (!previous || (next && (!explicit || waypoint.stage === "passed"))) return undefined;
    const units = board.scene?.grid.units ?? "";
    const format = (value: number): string => (Number.isFinite(value) ? String(Math.round(value * 100) / 100) : "∞");
    return {
      action: waypoint.actionConfig,
      cssClass: [hidden && "secret", !next && "last", unreachable && "unreachable"].filter(Boolean).join(" "),
      secret: hidden,
      units,
      uiScale: 1,
      position: waypoint.center,
      distance: { total: format(measurement.distance) },
      cost: { total: format(measurement.cost), units },
      elevation: {
        total: format(waypoint.elevation),
        icon: "fa-solid fa-arrows-up-down",
        hidden: waypoint.elevation === 0,
      },
    };
  }

  protected _getWaypointStyle(waypoint: RulerWaypoint): Paint & { radius: number } {
    return { radius: waypoint.explicit ? 8 : 0, color: USER_COLOR, alpha: 1 };
  }

  protected _getSegmentStyle(_waypoint: RulerWaypoint): Paint & { width: number } {
    return { width: 4, color: USER_COLOR, alpha: 1 };
  }

  protected _getGridHighlightStyle(waypoint: RulerWaypoint, _offset: { i: number; j: number }): Paint {
    return waypoint.unreachable ? { alpha: 0 } : { color: USER_COLOR, alpha: 0.5 };
  }
}

refuseUnknownMembers(TokenRuler);
