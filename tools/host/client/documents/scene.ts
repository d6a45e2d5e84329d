/** types: client/documents/scene.d.mts */
import type { Data } from "../../server/protocol.ts";
import { CONST } from "../constants.ts";
import { type Schema, SchemaField } from "../data/container-fields.ts";
import {
  choice,
  type EmbeddedCollection,
  EmbeddedField,
  filing,
  flag,
  identity,
  IdField,
  number,
  ownership,
  requiredName,
  text,
} from "../data/document-fields.ts";
import { Grid, type GridSource } from "../movement/grid.ts";
import { canvas, game } from "../state.ts";
import { Document } from "./document.ts";
import { DEFAULT_LEVEL_ID, type RegionDocument, type WallDocument } from "./scenery.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

async function draw(scene: Scene | null): Promise<void> {
  if ("draw" in canvas) await canvas.draw?.(scene);
}

/** Stores an id, and reads as that level or else the first. */
class InitialLevelField extends IdField {
  override initialize(id: unknown, scene: Scene): unknown {
    return () => scene.levels.get(id) ?? scene.levels.contents[0];
  }

  override toObject(level: unknown): unknown {
    return (level as Document | undefined)?.id ?? null;
  }
}

export class Scene extends Document {
  static override documentName = "Scene";
  declare tokens: EmbeddedCollection<TokenDocument>;
  declare walls: EmbeddedCollection<WallDocument>;
  declare regions: EmbeddedCollection<RegionDocument>;
  declare levels: EmbeddedCollection;
  declare initialLevel: Document | undefined;
  declare grid: Grid;
  declare width: number;
  declare height: number;
  declare padding: number;

  static override defineSchema(): Schema {
    const { type = 1, distance = 1, units = "" } = game.system.grid ?? {};
    return {
      ...identity(),
      name: requiredName(),
      active: flag(),
      navigation: flag(true),
      width: number(4000, { integer: true, positive: true }),
      height: number(3000, { integer: true, positive: true }),
      padding: number(0.25, { min: 0, max: 0.5, step: 0.05 }),
      grid: new SchemaField({
        type: choice(type, CONST.GRID_TYPES),
        size: number(100, { integer: true, min: 20 }),
        distance: number(distance, { positive: true }),
        units: text(units),
      }),
      initialLevel: new InitialLevelField(),
      tokenVision: flag(true),
      tokens: new EmbeddedField("Token"),
      walls: new EmbeddedField("Wall"),
      levels: new EmbeddedField("Level"),
      regions: new EmbeddedField("Region"),
      lights: new EmbeddedField("AmbientLight"),
      notes: new EmbeddedField("Note"),
      ...filing(),
      ownership: ownership(),
    };
  }

  get isView(): boolean {
    return canvas.scene === this;
  }

  get dimensions(): Record<string, number> {
    const { size, distance } = this.grid;
    const margin = (length: number): number => Math.ceil((length * this.padding) / size) * size;
    const [sceneX, sceneY] = [margin(this.width), margin(this.height)];
    const whole = { width: this.width + 2 * sceneX, height: this.height + 2 * sceneY };
    const inner = { sceneX, sceneY, sceneWidth: this.width, sceneHeight: this.height };
    return { ...whole, ...inner, size, distance, distancePixels: size / distance };
  }

  override prepareBaseData(): void {
    this.grid = new Grid(this._source.grid as GridSource);
  }

  async activate(): Promise<this> {
    await this.update({ active: true });
    return this;
  }
  async view(): Promise<this> {
    await draw(this);
    return this;
  }

  /** assumption: default-level */
  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if (this.levels.size === 0) this.updateSource({ levels: [{ _id: DEFAULT_LEVEL_ID, name: "Level" }] });
    return super._preCreate(data, options, user);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) void this.view();
  }
  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (changed.active) void this.view();
  }
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (this.isView) void draw(null);
  }
}
