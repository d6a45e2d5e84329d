import * as v from "valibot";
import { repeatFormula } from "../../core/formula.ts";
import { refuse } from "../../core/refusal.ts";
import { rollDice, rollFormula, type Rule } from "../../core/roll.ts";
import { fields, optionalFlag, text, whole } from "../../core/schemas.ts";
import { addCoins, coinsText, emptyPurse, type Coin, type Purse } from "../../model/schema/coins.ts";
import type { Possession } from "../../model/schema/items.ts";
import type { Party } from "../../model/schema/party.ts";
import type { Draft } from "../../state/draft.ts";
import { partyOf } from "../../state/party.ts";
import { putIn } from "../party/belongings.ts";
import { listed } from "../party/item-lists.ts";
import { sentTables, type TreasureTables } from "./records.ts";
import { draw, TABLE_NAMES } from "./treasure-tables.ts";
import { MOST_TIMES, readTreasure, type Lot } from "./treasure-text.ts";
import { diceFor, isMagic, type Component, type TreasureRow } from "./treasure-types.ts";

export const MOST_CREATURES = 100;
/** Gems, art objects and magic items in one roll. Each takes a die. */
const MOST_FINDS = 500;

/** Treasure as it is rolled, with every chance and die on the card for the GM. */
export class Hoard {
  readonly coins: Purse = emptyPurse();
  readonly #things: Possession[] = [];

  constructor(
    private readonly draft: Draft,
    private readonly tables: TreasureTables,
    private readonly electrum = false,
  ) {}

  /** Each creature has its own chance and its own dice. */
  *roll(lots: Lot[], creatures = 1): Rule {
    if (creatures > MOST_CREATURES) refuse("tooManyCreatures", { most: MOST_CREATURES });
    for (const lot of lots) for (const row of lot.rows) yield* this.#rollRow(lot, row, creatures);
  }

  /** Puts it all in the stash, and tells everyone what can be seen of it. */
  stow(party: Party): void {
    const { draft } = this;
    addCoins(party.coins, this.coins);
    for (const item of this.#things) putIn(draft, party, [item]);
    const found = {
      coins: coinsText(this.coins),
      valuables: listed(this.#things.filter(({ trueName }) => !trueName)),
      unknown: listed(this.#things.filter(({ trueName }) => trueName)),
    };
    for (const [kind, list] of Object.entries(found))
      if (list) draft.note(`found.${kind}`, { data: { list }, tone: "good" });
  }

  *#rollRow(
    { label, times, half }: Lot,
    { chance, min, max, extra, dice: typed, ...row }: TreasureRow,
    creatures: number,
  ): Rule {
    const component = this.electrum && row.component === "pp" ? "ep" : row.component;
    const tries = yield* rollDice(chance < 100 ? creatures : 0, 100);
    const hits = chance < 100 ? tries.filter((face) => face <= chance).length : creatures;
    const line = { gmOnly: true, data: { label, odds: chance < 100 ? ` ${chance}% [${tries.join(", ")}]` : "" } };
    if (hits === 0) {
      this.draft.note(`hoard.${component}`, line);
      return;
    }
    const { formula, scale } = typed ?? diceFor(min, max);
    const [amount, multiplier] = [yield* rollFormula(repeatFormula(formula, hits)), yield* rollFormula(times)];
    const value = Math.ceil((Math.max(amount.value, 0) * scale * multiplier.value) / (half ? 2 : 1));
    const factors = [scale, multiplier.value, half ? "½" : 1].filter((factor) => factor !== 1);
    const dice = [{ ...amount, formula: [amount.formula, ...factors].join(" × ") }];
    this.draft.note(`hoard.${component}`, { ...line, sum: { value, dice, parts: [] } });
    if (TABLE_NAMES[component]) yield* this.#find(component, value);
    else this.coins[component as Coin] += value;
    if (extra) yield* this.#find(extra, hits * multiplier.value);
  }

  *#find(component: Component, count: number): Rule {
    if (this.#things.length + count > MOST_FINDS) refuse("tooManyFinds", { most: MOST_FINDS });
    const { items, dice } = yield* draw(this.tables, component, count);
    this.#things.push(...items);
    const list = listed(items.map(({ name, trueName, quantity }) => ({ name: trueName || name, quantity })));
    const sum = { value: count, dice, parts: [] };
    this.draft.note(isMagic(component) ? "drawnMagic" : "drawn", { gmOnly: true, data: { list }, sum });
  }
}

/** Without this, a card of failed chances would show the players nothing at all. */
export function noteIfNothing(draft: Draft): void {
  if (draft.lines.every((line) => line.kind === "note" && line.gmOnly)) draft.note("found.nothing");
}

export const RollTreasureRequest = fields({
  party: text,
  letters: text,
  creatures: v.optional(whole(1, MOST_CREATURES)),
  electrum: optionalFlag,
  tables: sentTables,
});
export type RollTreasureRequest = v.InferOutput<typeof RollTreasureRequest>;

export function* rollTreasure(draft: Draft, request: RollTreasureRequest): Rule {
  const party = partyOf(draft, request.party);
  const { carried, lair, unread } = readTreasure(request.letters);
  if (unread.length + carried.length + lair.length === 0) refuse("noLetters");
  if (unread.length > 0) refuse("badLetters", { text: unread.join(", "), most: MOST_TIMES });
  draft.title = { key: "treasure" };
  const hoard = new Hoard(draft, request.tables, request.electrum);
  yield* hoard.roll(carried, request.creatures);
  yield* hoard.roll(lair);
  hoard.stow(party);
  noteIfNothing(draft);
}
