import * as v from "valibot";
import { sum } from "../../core/numbers.ts";
import { refuse } from "../../core/refusal.ts";
import { fields, whole } from "../../core/schemas.ts";
import * as field from "./fields.ts";

export const COINS = ["pp", "gp", "ep", "sp", "cp"] as const;
export type Coin = (typeof COINS)[number];
export type Purse = Record<Coin, number>;

/** In copper pieces, as every cost is. */
export const COIN_VALUES: Purse = { pp: 500, gp: 100, ep: 50, sp: 10, cp: 1 };

export const MOST_COINS = 99_999_999;

export const PURSE = field.each(COINS, field.integer(0, 0, MOST_COINS));

const COINS_A_POUND = 50;

export const someCoins = fields(v.entriesFromList(COINS, v.optional(whole(0, MOST_COINS))));

/** Foundry would clamp an overfull purse, and the rest would be lost. */
export function addCoins(purse: Purse, added: Partial<Purse>): void {
  for (const coin of COINS) {
    purse[coin] += added[coin] ?? 0;
    if (purse[coin] > MOST_COINS) refuse("purseFull", { most: MOST_COINS });
  }
}

/** Returns each kind that was moved, with its count. */
export function moveCoins(from: Purse, to: Purse, coins: Partial<Purse>): [Coin, number][] {
  const moved = COINS.map((coin): [Coin, number] => [coin, coins[coin] ?? 0]).filter(([, count]) => count > 0);
  for (const [coin, count] of moved) {
    if (count > from[coin]) refuse("tooFewCoins");
    from[coin] -= count;
  }
  addCoins(to, Object.fromEntries(moved));
  return moved;
}

export function purseValue(purse: Purse): number {
  return sum(COINS.map((coin) => purse[coin] * COIN_VALUES[coin]));
}

export function coinCount(purse: Purse): number {
  return sum(COINS.map((coin) => purse[coin]));
}

export function purseWeight(purse: Purse): number {
  return coinCount(purse) / COINS_A_POUND;
}

/** An amount of copper in the coins that a shop gives as change. */
export function asChange(copper: number): Purse {
  const amount = Math.max(Math.floor(copper), 0);
  return { pp: 0, gp: Math.floor(amount / 100), ep: 0, sp: Math.floor((amount % 100) / 10), cp: amount % 10 };
}

export const emptyPurse = (): Purse => asChange(0);

/** "12 gp, 5 sp", or blank. */
export function coinsText(purse: Purse): string {
  return COINS.flatMap((coin) => (purse[coin] > 0 ? `${purse[coin]} ${coin}` : [])).join(", ");
}
