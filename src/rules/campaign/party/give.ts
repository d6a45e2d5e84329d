import * as v from "valibot";
import { refusal, refuse } from "../../core/refusal.ts";
import { fields, text, whole } from "../../core/schemas.ts";
import { isLeftBehind, isPossession } from "../../model/inventory/containers.ts";
import { COINS, moveCoins, someCoins, type Purse } from "../../model/schema/coins.ts";
import { spendHandling } from "../../resolve/turn/action.ts";
import type { Creature, Draft } from "../../state/draft.ts";
import { canBeGiven, handOver } from "./belongings.ts";

function giveItem(draft: Draft, giver: Creature, taker: Creature, id: string, asked?: number): void {
  const item = giver.actorData.items[id];
  if (!item || !isPossession(item) || !canBeGiven(item)) refuse("noItem");
  const { name } = item;
  const quantity = asked ?? item.quantity;
  if (quantity < 1 || quantity > item.quantity) refuse("tooFewToGive", { name, count: item.quantity });
  if (draft.combatant(giver.id) && isLeftBehind(giver.actorData, item)) draft.enforce(refusal("notCarried", { name }));
  handOver(draft, giver.actorData, taker.actorData, item, quantity);
  const data = { name, count: quantity };
  draft.note(quantity > 1 ? "givesSeveral" : "gives", { who: giver.id, target: taker.id, data });
}

function giveCoins(draft: Draft, giver: Creature, taker: Creature, coins: Partial<Purse>): void {
  const [from, to] = [giver.actorData, taker.actorData];
  if (from.type !== "character" || to.type !== "character") refuse("charactersOnly");
  for (const [coin, count] of moveCoins(from.coins, to.coins, coins))
    draft.note(`givesCoins.${coin}`, { who: giver.id, target: taker.id, data: { count } });
}

/** Hands over an item, all of it unless `quantity` says otherwise, or coins, or both. */
export const GiveRequest = fields({
  who: text,
  target: text,
  item: v.optional(text),
  quantity: v.optional(whole(1, 9999)),
  coins: v.optional(someCoins),
});
export type GiveRequest = v.InferOutput<typeof GiveRequest>;

export function give(draft: Draft, { who, target, item, quantity, coins = {} }: GiveRequest): void {
  const [giver, taker] = [draft.creature(who), draft.creature(target)];
  if (giver.actorData === taker.actorData) refuse("targetIsSelf");
  const pays = COINS.some((coin) => coins[coin]);
  if (item === undefined && !pays) refuse("nothingToGive");
  if (taker.actorData.type !== "character" && !taker.friendly && !draft.gameView.sender.isGM) refuse("charactersOnly");
  spendHandling(draft, giver);
  draft.title = { key: "give", who };
  if (item !== undefined) giveItem(draft, giver, taker, item, quantity);
  if (pays) giveCoins(draft, giver, taker, coins);
}
