import type { Requests } from "../../commands/requests.ts";
import { refuse } from "../../core/refusal.ts";
import { COINS, moveCoins } from "../../model/schema/coins.ts";
import { spendHandling } from "../../resolve/turn/action.ts";
import type { World } from "../../state/draft.ts";
import { partyOf } from "../../state/party.ts";
import { memberOf } from "./membership.ts";

function shiftCoins(world: World, { party: id, who, coins }: Requests["payIn"], way: "paysIn" | "drawsOut"): void {
  const [party, creature] = [partyOf(world, id), world.creature(who)];
  const { sheet } = creature;
  memberOf(party, creature.actor);
  if (sheet.type !== "character") refuse("charactersOnly");
  if (!COINS.some((coin) => coins[coin])) refuse("nothingToGive");
  spendHandling(world, creature);
  const [from, to] = way === "paysIn" ? [sheet.coins, party.coins] : [party.coins, sheet.coins];
  world.title = { key: "purse", who };
  for (const [coin, count] of moveCoins(from, to, coins)) world.note(`${way}.${coin}`, { who, data: { count } });
}

export function payIn(world: World, request: Requests["payIn"]): void {
  shiftCoins(world, request, "paysIn");
}

export function drawOut(world: World, request: Requests["drawOut"]): void {
  shiftCoins(world, request, "drawsOut");
}
