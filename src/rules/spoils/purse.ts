import { COINS, type Purse } from "../character/coins.ts";

export const emptyPurse = (): Purse => ({ pp: 0, gp: 0, ep: 0, sp: 0, cp: 0 });

/** "12 gp, 5 sp", or blank. */
export function coinsText(purse: Purse): string {
  return COINS.flatMap((coin) => (purse[coin] > 0 ? `${purse[coin]} ${coin}` : [])).join(", ");
}
