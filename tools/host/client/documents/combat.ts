/** types: client/documents/combat.d.mts. Initiative and stepping by turns are left to the system's subclass. */
import { applyOperation } from "../../server/apply.ts";
import type { Data, Operation, Source } from "../../server/protocol.ts";
import type { Schema } from "../data/container-fields.ts";
import {
  type EmbeddedCollection,
  EmbeddedField,
  flag,
  ForeignField,
  identity,
  number,
  subtype,
  text,
} from "../data/document-fields.ts";
import { type Context, hide } from "../data/model.ts";
import { NumberField } from "../data/value-fields.ts";
import { Hooks } from "../hooks.ts";
import { game, ui } from "../state.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";

interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: unknown;
}

function stateOf({ round, turn, combatant }: Combat): TurnState {
  return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
}

function rosterChanged(combat: Combat): void {
  combat.setupTurns();
  combat.current = stateOf(combat);
  ui.combat?.render();
}

export class Combat extends Document {
  static override documentName = "Combat";
  declare combatants: EmbeddedCollection<Combatant>;
  declare turns: Combatant[];
  declare round: number;
  declare turn: number | null;
  declare active: boolean;
  declare scene: Document | null;
  declare current: TurnState;
  declare previous: TurnState | undefined;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      name: text(),
      ...subtype("Combat", "base"),
      scene: new ForeignField("Scene"),
      combatants: new EmbeddedField("Combatant"),
      active: flag(),
      round: number(0, { integer: true, min: 0 }),
      turn: new NumberField({ required: true, integer: true, min: 0 }),
      sort: number(0, { integer: true }),
    };
  }

  protected override _configure(context: Context): void {
    super._configure(context);
    hide(this, "turns", []);
    hide(this, "current", undefined);
    hide(this, "previous", undefined);
  }

  get combatant(): Combatant | null | undefined {
    return this.turn === null ? null : this.turns[this.turn];
  }
  get started(): boolean {
    return this.round > 0;
  }
  override get visible(): boolean {
    return true;
  }

  /** Sorts only the first time: a change to `system` alone leaves `turns` as it was. */
  override prepareDerivedData(): void {
    if (this.combatants.size > 0 && this.turns.length === 0) this.setupTurns();
    (this as Partial<Combat>).current ??= stateOf(this);
  }

  setupTurns(): Combatant[] {
    // oxlint-disable-next-line typescript/unbound-method -- an override must not rely on `this`
    return (this.turns = this.combatants.contents.sort(this._sortCombatants));
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByToken(token: string | Document): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  /** It takes the place only of those in the viewed scene. */
  activate(options: Data = {}): Promise<Document[]> {
    const others = game.combats.combats.filter((combat) => combat.active && combat !== this);
    const updates = [...others.map(({ id }) => ({ _id: id, active: false })), { _id: this.id, active: true }];
    return Combat.implementation.updateDocuments(updates, options);
  }

  async startCombat(): Promise<Combat> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }
  async nextRound(): Promise<Combat> {
    const changes = { round: this.round + 1, turn: this.turn === null ? null : 0 };
    Hooks.callAll("combatRound", this, changes, { direction: 1 });
    await this.update(changes, { direction: 1 });
    return this;
  }
  /** Foundry asks for confirmation first, and so does the browser half. */
  async endCombat(): Promise<Combat> {
    await this.delete();
    return this;
  }

  /** Moves `turn` along with a change to the roster, so that the same combatant stays current. */
  keepCurrentCombatant(operation: Operation): void {
    if (!this.combatant || "combatTurn" in operation.options) return;
    const source = this.toObject() as Source;
    const entries = operation.entries.map((entry, index) => ({
      ...entry,
      _id: entry._id || `${index}`.padStart(16, "z"),
    }));
    applyOperation({ Combat: [source] }, { ...operation, entries });
    const { turns } = new (Combat.implementation as typeof Combat)(source);
    const found = turns.findIndex(({ id }) => id === this.combatant?.id);
    const turn = found >= 0 ? found : Math.max(Math.min(this.turn ?? 0, turns.length - 1), 0);
    if (turn !== this.turn) operation.options.combatTurn = turn;
  }

  async removeTokens(tokens: TokenDocument[]): Promise<Document[]> {
    const placed = (token: TokenDocument): Combatant[] =>
      this.getCombatantsByToken(token).filter(({ sceneId }) => sceneId === token.parent?.id);
    return this.deleteEmbeddedDocuments(
      "Combatant",
      tokens.flatMap(placed).map(({ id }) => id),
    );
  }

  async clearMovementHistories(combatants: Iterable<Combatant> = this.combatants): Promise<void> {
    for (const combatant of combatants) await combatant.token?.clearMovementHistory();
  }
  async _clearMovementHistoryOnStartTurn(combatant: Combatant, _context: Data): Promise<void> {
    await combatant.token?.clearMovementHistory();
  }
  async _clearMovementHistoryOnExit(combatant: Combatant): Promise<void> {
    await combatant.token?.clearMovementHistory();
  }

  async _onEnter(_combatant: Combatant): Promise<void> {}
  async _onExit(_combatant: Combatant): Promise<void> {}
  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  async _onEndRound(_context: Data): Promise<void> {}
  async _onStartRound(_context: Data): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}

  /** Runs on the active GM alone, and only going forward. Events for skipped turns are not modelled. */
  async _manageTurnEvents(): Promise<void> {
    const { previous: from, current: to, combatant: starting } = this;
    if (!from || !game.user.isActiveGM) return;
    const newRound = to.round > from.round;
    if (!newRound && (to.round < from.round || (to.turn ?? -1) <= (from.turn ?? -1))) return;
    const ending = this.combatants.get(from.combatantId);
    if (ending) await this._onEndTurn(ending, { round: from.round, turn: from.turn, skipped: false });
    if (newRound && from.round > 0) await this._onEndRound({ round: from.round, skipped: false });
    if (newRound) await this._onStartRound({ round: to.round, skipped: false });
    if (!starting) return;
    const context = { round: to.round, turn: to.turn, skipped: false };
    await this._onStartTurn(starting, context);
    if (starting.token) await this._clearMovementHistoryOnStartTurn(starting, context);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    ui.combat?.render();
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if ("combatants" in changed) this.setupTurns();
    const [previous, current] = [this.current, stateOf(this)];
    Object.assign(this, { previous, current });
    if (JSON.stringify(previous) !== JSON.stringify(current) && options.turnEvents !== false) {
      void this._manageTurnEvents();
      Hooks.callAll("combatTurnChange", this, previous, current);
    }
    if (options.render !== false) ui.combat?.render();
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const combatant of this.combatants) void leave(this, combatant);
    ui.combat?.render();
  }

  override _onCreateDescendantDocuments(...event: unknown[]): void {
    super._onCreateDescendantDocuments(...event);
    rosterChanged(this);
    if (game.user.isActiveGM) for (const combatant of event[2] as Combatant[]) void this._onEnter(combatant);
  }
  override _onUpdateDescendantDocuments(...event: unknown[]): void {
    super._onUpdateDescendantDocuments(...event);
    rosterChanged(this);
  }
  override _onDeleteDescendantDocuments(...event: unknown[]): void {
    super._onDeleteDescendantDocuments(...event);
    rosterChanged(this);
    for (const combatant of event[2] as Combatant[]) void leave(this, combatant);
  }
}

async function leave(combat: Combat, combatant: Combatant): Promise<void> {
  if (!game.user.isActiveGM) return;
  await combat._onExit(combatant);
  if (combatant.token) await combat._clearMovementHistoryOnExit(combatant);
}
