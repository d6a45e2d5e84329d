/** types: client/documents/token.d.mts */
import { applyDelta } from "../../server/actor-delta.ts";
import type { Data, Source } from "../../server/protocol.ts";
import { OWNERSHIP } from "../../server/roles.ts";
import { CONST } from "../constants.ts";
import { ArrayField, type Schema } from "../data/container-fields.ts";
import { EmbeddedCollection, flag, IdField, ModelField, number, UNPREPARED } from "../data/document-fields.ts";
import { SHARED } from "../data/model.ts";
import { ObjectField } from "../data/value-fields.ts";
import type { Offset } from "../movement/grid.ts";
import { announceMovement, move, type Movement, prepareMovement, revert } from "../movement/movement.ts";
import { completePath, type MeasuredWaypoint, measurePath, positionOf, type Waypoint } from "../movement/path.ts";
import { canvas, CONFIG, configOf, game } from "../state.ts";
import { applyChange } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import type { Scene } from "./scene.ts";
import { DEFAULT_LEVEL_ID } from "./scenery.ts";
import { ActorDelta, sharedTokenSchema } from "./token-schema.ts";
import type { User } from "./user.ts";

const syntheticActors = new WeakMap<TokenDocument, Actor>();

function syntheticSource(token: TokenDocument, base: Actor): Data {
  const { documentClass } = configOf("Actor");
  const source = applyDelta(base._source as Source, token._source.delta as Data);
  return documentClass.cleanData(documentClass.migrateSource(source));
}

function applyEffects(token: TokenDocument): void {
  for (const phase of ["initial", "final"]) token.applyActiveEffects(phase);
}

export class TokenDocument extends Document {
  static override documentName = "Token";
  /** While the world loads, an unlinked token has no actor. */
  static _preventActorDeltaAccess = true;
  declare parent: Scene | null;
  declare actorLink: boolean;
  declare texture: { src: string };
  declare movementAction: string;
  declare _movementHistory: MeasuredWaypoint[];

  static override defineSchema(): Schema {
    return {
      _id: new IdField(),
      ...sharedTokenSchema(),
      actorId: new IdField(),
      delta: new ModelField(() => ActorDelta),
      x: number(0, { integer: true }),
      y: number(0, { integer: true }),
      elevation: number(0),
      shape: number(4),
      level: new IdField({ nullable: false, initial: DEFAULT_LEVEL_ID }),
      sort: number(0, { integer: true }),
      locked: flag(),
      hidden: flag(),
      _movementHistory: new ArrayField(new ObjectField()),
    };
  }

  static async createCombatants(tokens: TokenDocument[], options: { combat?: Combat } = {}): Promise<Document[]> {
    let combat = options.combat ?? game.combat;
    if (!combat && !game.user.isGM) throw new Error("There is no active encounter");
    combat ??= (await configOf("Combat").documentClass.create({ active: true })) as Combat;
    const joining = [...new Set(tokens)].filter((token) => combat.getCombatantsByToken(token).length === 0);
    const data = joining.map(({ id, parent, actorId, hidden }) => ({
      tokenId: id,
      sceneId: parent?.id,
      actorId,
      hidden,
    }));
    return combat.createEmbeddedDocuments("Combatant", data);
  }

  static async deleteCombatants(tokens: TokenDocument[], options: { combat?: Combat } = {}): Promise<Document[]> {
    return (options.combat ?? game.combat)?.removeTokens(tokens) ?? [];
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }

  /** assumption: lazy-delta */
  get isLazyDelta(): boolean {
    return !this.actorLink && !syntheticActors.has(this);
  }

  /** The synthetic actor has its base actor's id. assumption: synthetic-actor */
  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    if (TokenDocument._preventActorDeltaAccess) return null;
    let actor = syntheticActors.get(this);
    if (!actor) {
      const context = { parent: this, [SHARED]: true, [UNPREPARED]: true };
      actor = new (configOf("Actor").documentClass as typeof Actor)(syntheticSource(this, base), context);
      syntheticActors.set(this, actor);
      actor._safePrepareData();
      this._onDeltaMaterialized();
    }
    return actor;
  }

  /** Rebuilds the synthetic actor in place, after a change to the delta or to the base actor. */
  refreshActor(): void {
    const [actor, base] = [syntheticActors.get(this), this.baseActor];
    if (!actor || !base) return;
    const source = syntheticSource(this, base);
    if (JSON.stringify(source) === JSON.stringify(actor._source)) return;
    Object.assign(actor, { _source: source }).reset();
    queueMicrotask(() => {
      actor.render();
    });
  }

  override updateSource(changes: Data = {}, options: Data = {}): Data {
    const changed = super.updateSource(changes, options);
    if (!options.dryRun) this.refreshActor();
    return changed;
  }

  override getEmbeddedCollection(name: string): EmbeddedCollection {
    const actor = this.actorLink ? null : this.actor;
    if (name === "Actor") return new EmbeddedCollection(actor ? [[actor.id, actor]] : []);
    return actor ? actor.getEmbeddedCollection(name) : super.getEmbeddedCollection(name);
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }

  get isSecret(): boolean {
    return this.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(game.user, "OBSERVER");
  }
  get object(): unknown {
    return canvas.scene === this.parent ? (canvas.tokens?.get(this.id) ?? null) : null;
  }
  get combatant(): Combatant | null {
    return game.combat?.combatants.find((combatant) => combatant.token === this) ?? null;
  }
  get inCombat(): boolean {
    return this.combatant !== null;
  }
  get movementHistory(): MeasuredWaypoint[] {
    return this._movementHistory;
  }

  override prepareBaseData(): void {
    this.movementAction = (this._source.movementAction as string | null) ?? this._inferMovementAction();
  }
  override prepareDerivedData(): void {
    if (!this.isLazyDelta) applyEffects(this);
  }
  _onDeltaMaterialized(): void {
    applyEffects(this);
  }
  applyActiveEffects(phase: string): void {
    for (const change of this.actor?.tokenActiveEffectChanges[phase] ?? []) applyChange(this, change);
  }
  _inferMovementAction(): string {
    return CONFIG.Token.movement.defaultAction;
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    await (active ? TokenDocument.createCombatants([this]) : TokenDocument.deleteCombatants([this]));
    return this.inCombat;
  }

  getOccupiedGridSpaceOffsets(data: Partial<Waypoint> = {}): Offset[] {
    const grid = this.parent?.grid;
    if (!grid || grid.isGridless) return [];
    const { x, y, width, height, elevation } = { ...positionOf(this), ...data };
    const { i, j } = grid.getOffset({ x: x + grid.sizeX / 2, y: y + grid.sizeY / 2 });
    const [rows, columns, k] = [Math.ceil(height), Math.ceil(width), Math.floor(elevation / grid.distance)];
    return Array.from({ length: rows * columns }, (_, n) => ({
      i: i + Math.floor(n / columns),
      j: j + (n % columns),
      k,
    }));
  }

  getCompleteMovementPath(waypoints: Partial<Waypoint>[]): Waypoint[] {
    return completePath(this, waypoints);
  }
  /** Plain distance: only the placeable knows of terrain and of the costs of actions. */
  measureMovementPath(waypoints: Partial<Waypoint>[]): Data {
    return measurePath(this, waypoints);
  }

  move(waypoints: Partial<Waypoint> | Partial<Waypoint>[], options: Data = {}): Promise<boolean> {
    return move(this, [waypoints].flat(), options);
  }
  revertRecordedMovement(movementId?: string): Promise<boolean> {
    return revert(this, movementId);
  }
  async clearMovementHistory(): Promise<void> {
    await this.update({ _movementHistory: [] }, { _clearMovementHistory: true, noHook: true });
  }

  /** foundryvtt/foundryvtt#11730 */
  _shouldRecordMovementHistory(): boolean {
    return this.combatant?.parent?.started === true;
  }
  _preUpdateMovement(_movement: Movement, _operation: Data): Promise<unknown> {
    return Promise.resolve();
  }
  _onUpdateMovement(_movement: Movement, _operation: Data, _user: unknown): void {}

  override async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    await prepareMovement(this, changes, options);
    return undefined;
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    announceMovement(this, options, userId);
  }
}
