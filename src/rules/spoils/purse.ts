import { COINS, MOST_COINS, type Purse } from "../character/coins.ts";
import { refuse } from "../refusal.ts";

export const emptyPurse = (): Purse => ({ pp: 0, gp: 0, ep: 0, sp: 0, cp: 0 });

/** "12 gp, 5 sp", or blank. */
export function coinsText(purse: Purse): string {
  return COINS.flatMap((coin) => (purse[coin] > 0 ? `${purse[coin]} ${coin}` : [])).join(", ");
}

/** Foundry would clamp an overfull purse, and the rest would be lost. */
export function addCoins(purse: Purse, added: Purse): void {
  for (const coin of COINS) {
    purse[coin] += added[coin];
    if (purse[coin] > MOST_COINS) refuse("purseOverflows", { most: MOST_COINS });
  }
}
