import * as v from "valibot";
import { refuse } from "../../core/refusal.ts";
import { fields, text } from "../../core/schemas.ts";
import { COINS, moveCoins, someCoins } from "../../model/schema/coins.ts";
import { spendHandling } from "../../resolve/turn/action.ts";
import type { Draft } from "../../state/draft.ts";
import { partyOf } from "../../state/party.ts";
import { memberOf } from "./membership.ts";

export const PurseRequest = fields({ party: text, who: text, coins: someCoins });
export type PurseRequest = v.InferOutput<typeof PurseRequest>;

function shiftCoins(draft: Draft, { party: id, who, coins }: PurseRequest, way: "paysIn" | "drawsOut"): void {
  const [party, creature] = [partyOf(draft, id), draft.creature(who)];
  const { actorData } = creature;
  memberOf(party, creature.actor);
  if (actorData.type !== "character") refuse("charactersOnly");
  if (!COINS.some((coin) => coins[coin])) refuse("nothingToGive");
  spendHandling(draft, creature);
  const [from, to] = way === "paysIn" ? [actorData.coins, party.coins] : [party.coins, actorData.coins];
  draft.title = { key: "purse", who };
  for (const [coin, count] of moveCoins(from, to, coins)) draft.note(`${way}.${coin}`, { who, data: { count } });
}

export function payIn(draft: Draft, request: PurseRequest): void {
  shiftCoins(draft, request, "paysIn");
}

export function drawOut(draft: Draft, request: PurseRequest): void {
  shiftCoins(draft, request, "drawsOut");
}
