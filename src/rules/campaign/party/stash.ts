import * as v from "valibot";
import { sum } from "../../core/numbers.ts";
import { refusal, refuse } from "../../core/refusal.ts";
import { fields, listOf, text, whole } from "../../core/schemas.ts";
import { isLeftBehind, isPossession, possessionsOf, type Holder } from "../../model/inventory/containers.ts";
import { addCoins, asChange, COINS, coinsText, emptyPurse, moveCoins } from "../../model/schema/coins.ts";
import type { Item, Possession } from "../../model/schema/items.ts";
import type { Party } from "../../model/schema/party.ts";
import { isLight, isLit, snuff, timeLeft, timesOf } from "../../resolve/light/flames.ts";
import { spendHandling } from "../../resolve/turn/action.ts";
import type { Creature, Draft } from "../../state/draft.ts";
import { partyOf } from "../../state/party.ts";
import { canBeGiven, handOver, takeOut } from "./belongings.ts";
import { counted, listed } from "./item-lists.ts";
import { allShares, portion, sharersOf } from "./shares.ts";

/** A gem or an art object, which sells for its whole cost. */
export function isValuable(item: Item): boolean {
  return item.type === "gear" && item.valuable && item.trueName === "";
}

export const worthOf = (items: Possession[]): number => sum(items.map(({ cost, quantity }) => cost * quantity));

function heldBy({ items }: Holder, id: string): Possession {
  const item = Object.hasOwn(items, id) ? items[id] : undefined;
  return item && isPossession(item) && canBeGiven(item) ? item : refuse("alreadyTaken");
}

/** The GM may hand anything to anyone at any time. A player acts for a member, and in a fight on its turn. */
function dealer(draft: Draft, { members }: Party, who: string): Creature {
  const creature = draft.creature(who);
  draft.title = { key: "stash", who };
  if (draft.gameView.sender.isGM) return creature;
  if (!members.some(({ actor }) => actor === creature.actor)) refuse("membersOnly");
  spendHandling(draft, creature);
  return creature;
}

function requireCount({ name, quantity: count }: Possession, quantity = count): number {
  return quantity < 1 || quantity > count ? refuse("tooFewLeft", { name, count }) : quantity;
}

/** Nobody bears the stash, so a light goes out in it and keeps what is left. */
export function putAway(draft: Draft, from: Holder, party: Party, item: Possession, count: number): void {
  handOver(draft, from, party, item, count);
  for (const light of possessionsOf(party)) {
    if (isLight(light) && isLit(light))
      snuff(draft, party, light, timeLeft(light, draft.options.light, timesOf(draft)));
  }
}

export const StashRequest = fields({ party: text, who: text, item: text, quantity: v.optional(whole(1, 9999)) });
export type StashRequest = v.InferOutput<typeof StashRequest>;

export function takeFromStash(draft: Draft, { who, item, quantity, ...request }: StashRequest): void {
  const party = partyOf(draft, request.party);
  const { actorData } = dealer(draft, party, who);
  const held = heldBy(party, item);
  const count = requireCount(held, quantity);
  handOver(draft, party, actorData, held, count);
  draft.note("takesFromStash", { who, data: { name: counted(held.name, count) } });
}

export function putInStash(draft: Draft, { who, item, quantity, ...request }: StashRequest): void {
  const party = partyOf(draft, request.party);
  const { actorData } = dealer(draft, party, who);
  const held = heldBy(actorData, item);
  if (draft.combatant(who) && isLeftBehind(actorData, held)) draft.enforce(refusal("notCarried", { name: held.name }));
  const count = requireCount(held, quantity);
  putAway(draft, actorData, party, held, count);
  draft.note("putsInStash", { who, data: { name: counted(held.name, count) } });
}

/** Left out, `item` is every gem and art object. */
export const SellRequest = fields({ party: text, item: v.optional(text) });
export type SellRequest = v.InferOutput<typeof SellRequest>;

export function sell(draft: Draft, { item, ...request }: SellRequest): void {
  const party = partyOf(draft, request.party);
  const sold = (item === undefined ? possessionsOf(party) : [heldBy(party, item)]).filter(isValuable);
  if (sold.length === 0) refuse("nothingToSell");
  const price = asChange(worthOf(sold));
  addCoins(party.coins, price);
  for (const { id } of sold) Reflect.deleteProperty(party.items, id);
  draft.title = { key: "stash" };
  draft.note("sold", { data: { list: listed(sold), coins: coinsText(price) || 0 } });
}

export const DiscardRequest = fields({ party: text, item: text });
export type DiscardRequest = v.InferOutput<typeof DiscardRequest>;

export function discard(draft: Draft, request: DiscardRequest): void {
  const party = partyOf(draft, request.party);
  const item = heldBy(party, request.item);
  const gone = takeOut(party, item).filter(canBeGiven);
  draft.title = { key: "stash" };
  draft.note("discarded", { data: { list: listed(gone) } });
}

export const SplitCoinsRequest = fields({ party: text, sharers: v.optional(listOf(text)) });
export type SplitCoinsRequest = v.InferOutput<typeof SplitCoinsRequest>;

/** Each kind of coin is split by itself, since nobody in a dungeon makes change. */
export function splitCoins(draft: Draft, request: SplitCoinsRequest): void {
  const party = partyOf(draft, request.party);
  const { sender } = draft.gameView;
  if (!sender.isGM && request.sharers) refuse("gmOnly");
  if (!sender.isGM && !party.members.some(({ actor }) => sender.owns(actor))) refuse("membersOnly");
  const sharers = sharersOf(draft, party, request.sharers);
  const before = { ...party.coins };
  draft.title = { key: "splitCoins" };
  draft.note("coinsShared", { data: { coins: coinsText(before), shares: allShares(sharers) } });
  for (const sharer of sharers) {
    const paid = emptyPurse();
    for (const coin of COINS) paid[coin] = portion(before[coin], sharer, sharers);
    moveCoins(party.coins, sharer.character.coins, paid);
    const line = { who: sharer.character.id, data: { coins: coinsText(paid) } };
    if (line.data.coins) draft.note(sharer.share < 1 ? "getsHalfShare" : "getsShare", line);
  }
  const coins = coinsText(party.coins);
  if (coins === coinsText(before)) refuse("nothingToSplit");
  if (coins) draft.note("coinsLeft", { data: { coins } });
}
