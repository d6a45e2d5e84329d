// PIXI 7's Container and Graphics, as its published type definitions describe them, drawn as SVG.
import { svg } from "../dom.ts";
import { refuseUnknownKeys, refuseUnknownMembers } from "../unmodelled.ts";

export type Color = number | string;

export function cssColor(color: Color): string {
  return typeof color === "string" ? color : `#${color.valueOf().toString(16).padStart(6, "0")}`;
}

const nodes = new WeakMap<Container, SVGGElement>();

export function nodeOf(container: Container): SVGGElement {
  const node = nodes.get(container);
  if (!node) throw new Error("A destroyed display object was used.");
  return node;
}

export class Container {
  readonly children: Container[] = [];
  parent: Container | null = null;
  eventMode = "auto";
  zIndex = 0;

  constructor() {
    nodes.set(this, svg("g"));
    // A property that is not modelled, such as a position, must not be set to no effect.
    if (new.target === Container || new.target === Graphics) Object.preventExtensions(this);
  }

  get destroyed(): boolean {
    return !nodes.has(this);
  }

  get visible(): boolean {
    return nodeOf(this).style.display !== "none";
  }

  set visible(visible: boolean) {
    nodeOf(this).style.display = visible ? "" : "none";
  }

  addChild<Child extends Container>(child: Child): Child {
    child.parent?.removeChild(child);
    nodeOf(this).append(nodeOf(child));
    this.children.push(child);
    child.parent = this;
    return child;
  }

  removeChild<Child extends Container>(child: Child): Child {
    if (child.parent !== this) return child;
    nodeOf(child).remove();
    this.children.splice(this.children.indexOf(child), 1);
    child.parent = null;
    return child;
  }

  destroy({ children = false } = {}): void {
    nodeOf(this).remove();
    this.parent?.removeChild(this);
    for (const child of [...this.children]) {
      if (children) child.destroy({ children });
      else this.removeChild(child);
    }
    nodes.delete(this);
  }
}

refuseUnknownMembers(Container);

interface Line {
  width?: number;
  color?: Color;
  alpha?: number;
}

interface Pen {
  line: Required<Line>;
  fill: { color: Color; alpha: number } | null;
}

const pens = new WeakMap<Graphics, Pen>();

function penOf(graphics: Graphics): Pen {
  const pen = pens.get(graphics) ?? { line: { width: 0, color: 0, alpha: 1 }, fill: null };
  pens.set(graphics, pen);
  return pen;
}

function paint(graphics: Graphics, tag: "rect" | "circle", geometry: Record<string, number>): void {
  if (!Object.values(geometry).every(Number.isFinite))
    throw new Error(`Cannot draw a ${tag} of ${JSON.stringify(geometry)}.`);
  const { line, fill } = penOf(graphics);
  const outline = { stroke: cssColor(line.color), "stroke-width": line.width, "stroke-opacity": line.alpha };
  const inside = { fill: fill ? cssColor(fill.color) : "none", "fill-opacity": fill?.alpha };
  nodeOf(graphics).append(svg(tag, { ...geometry, ...outline, ...inside }));
}

export class Graphics extends Container {
  clear(): this {
    nodeOf(this).replaceChildren(...this.children.map(nodeOf));
    pens.delete(this);
    return this;
  }

  lineStyle(width: number | Line = 0, color: Color = 0, alpha = 1): this {
    if (typeof width === "object") refuseUnknownKeys(width, ["width", "color", "alpha"], "lineStyle");
    penOf(this).line = typeof width === "object" ? { width: 0, color, alpha, ...width } : { width, color, alpha };
    return this;
  }

  beginFill(color: Color = 0, alpha = 1): this {
    penOf(this).fill = { color, alpha };
    return this;
  }

  endFill(): this {
    penOf(this).fill = null;
    return this;
  }

  drawRect(x: number, y: number, width: number, height: number): this {
    return this.drawRoundedRect(x, y, width, height, 0);
  }

  drawRoundedRect(x: number, y: number, width: number, height: number, radius: number): this {
    paint(this, "rect", { x, y, width, height, rx: radius });
    return this;
  }

  drawCircle(x: number, y: number, radius: number): this {
    paint(this, "circle", { cx: x, cy: y, r: radius });
    return this;
  }
}
