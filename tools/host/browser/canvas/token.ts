// types: client/canvas/placeables/{placeable-object,token}.d.mts, client/hooks.d.mts
import { svg } from "../dom.ts";
import { type Actor, type Combatant, type Point, type TokenDocument, world } from "../foundry.ts";
import { refuseUnknownMembers } from "../unmodelled.ts";
import { board } from "./board.ts";
import type { TokenRuler } from "./ruler.ts";
import { drawToken } from "./token-art.ts";

const SQUARES_PER_SECOND = 12;
const FRAME_MS = 16;

export class Token {
  readonly document: TokenDocument;
  /** Where the token is drawn, which trails the document while it is animated. */
  x: number;
  y: number;
  ruler: TokenRuler | null = null;
  destroyed = false;

  readonly #element: SVGGElement;
  readonly #nameplate = svg("text");
  #heading: Point;
  #animation: Promise<void> | null = null;

  constructor(document: TokenDocument) {
    this.document = document;
    this.x = document.x;
    this.y = document.y;
    this.#heading = { x: this.x, y: this.y };
    this.#element = svg("g", { class: "token", role: "img", "data-token-id": document.id });
  }

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get combatant(): Combatant | null {
    return this.document.combatant;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get w(): number {
    return this.document.width * board.gridSize;
  }

  get h(): number {
    return this.document.height * board.gridSize;
  }

  get center(): Point {
    return { x: this.x + this.w / 2, y: this.y + this.h / 2 };
  }

  /** Vision is not modelled, so only being hidden conceals a token. */
  get isVisible(): boolean {
    return !this.document.hidden || world().game.user.isGM;
  }

  get visible(): boolean {
    return this.isVisible;
  }

  get controlled(): boolean {
    return board.controlled.has(this);
  }

  get hover(): boolean {
    return board.hovered === this;
  }

  get isTargeted(): boolean {
    return world().game.user.targets.has(this);
  }

  get movementAnimationPromise(): Promise<void> | null {
    return this.#animation;
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.isOwner || !this.isVisible) return false;
    if (releaseOthers) board.releaseAll(this);
    if (this.controlled) return true;
    board.controlled.add(this);
    this.refresh();
    world().Hooks.callAll("controlToken", this, true);
    return true;
  }

  release(): boolean {
    if (!board.controlled.delete(this)) return true;
    this.refresh();
    world().Hooks.callAll("controlToken", this, false);
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { targets } = world().game.user;
    if (releaseOthers)
      for (const other of targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    if (targeted) targets.add(this);
    else targets.delete(this);
    this.refresh();
    world().Hooks.callAll("targetToken", world().game.user, this, targeted);
  }

  refresh(): void {
    if (this.destroyed) return;
    if (this.isVisible) {
      drawToken(this, this.#element, board.gridSize);
      this.#nameplate.textContent = this.name;
      if (!this.#element.parentNode) board.layers.tokens.append(this.#element);
      if (!this.#nameplate.parentNode) board.layers.names.append(this.#nameplate);
    } else this.#erase();
    this.#place({ refreshState: true });
  }

  /** Takes the drawing along a path, after any path that it is still following. Not part of Foundry's API. */
  walk(path: Point[]): void {
    const end = path.at(-1);
    if (!end || (path.length === 1 && end.x === this.#heading.x && end.y === this.#heading.y)) return;
    this.#heading = { x: end.x, y: end.y };
    const animation = (this.#animation ?? Promise.resolve()).then(async () => {
      for (const point of path) await this.#slide(point);
      if (this.#animation === animation) this.#animation = null;
    });
    this.#animation = animation;
  }

  destroy(): void {
    this.release();
    this.setTarget(false, { releaseOthers: false });
    if (this.hover) board.hover(null);
    this.ruler?.destroy();
    this.#erase();
    this.destroyed = true;
    board.tokens.delete(this.id);
    world().Hooks.callAll("destroyToken", this);
  }

  #erase(): void {
    this.#element.remove();
    this.#nameplate.remove();
  }

  #place(flags: Record<string, boolean>): void {
    this.#element.setAttribute("transform", `translate(${this.x} ${this.y})`);
    this.#nameplate.setAttribute("transform", `translate(${this.center.x} ${this.y + this.h + 12})`);
    world().Hooks.callAll("refreshToken", this, { refreshPosition: true, ...flags });
  }

  /** A background tab's timers are slowed, so there the token arrives at once. */
  async #slide(to: Point): Promise<void> {
    const from = { x: this.x, y: this.y };
    const began = performance.now();
    for (let share = 0; share < 1 && !this.destroyed;) {
      const duration = (1000 * Math.hypot(to.x - from.x, to.y - from.y)) / board.gridSize / SQUARES_PER_SECOND;
      share = document.hidden || duration === 0 ? 1 : Math.min(1, (performance.now() - began) / duration);
      this.x = from.x + (to.x - from.x) * share;
      this.y = from.y + (to.y - from.y) * share;
      this.#place({});
      if (share < 1) await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
    }
  }
}

refuseUnknownMembers(Token);
