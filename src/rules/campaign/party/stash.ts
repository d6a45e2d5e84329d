import { sum } from "../../core/numbers.ts";
import { refusal, refuse } from "../../core/refusal.ts";
import { isLeftBehind, isPossession, possessionsOf, type Holder } from "../../model/inventory/containers.ts";
import { addCoins, asChange, COINS, coinsText, emptyPurse, moveCoins } from "../../model/schema/coins.ts";
import type { Item, Possession } from "../../model/schema/items.ts";
import type { Party } from "../../model/schema/party.ts";
import { isLight, isLit, snuff, timeLeft, timesOf } from "../../resolve/light/flames.ts";
import { spendHandling } from "../../resolve/turn/action.ts";
import type { Creature, World } from "../../state/draft.ts";
import { partyOf } from "../../state/party.ts";
import type { SpoilsRequests } from "../spoils/records.ts";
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
function dealer(world: World, { members }: Party, who: string): Creature {
  const creature = world.creature(who);
  world.title = { key: "stash", who };
  if (world.table.sender.isGM) return creature;
  if (!members.some(({ actor }) => actor === creature.actor)) refuse("membersOnly");
  spendHandling(world, creature);
  return creature;
}

function upholdCount({ name, quantity: count }: Possession, quantity = count): number {
  return quantity < 1 || quantity > count ? refuse("tooFewLeft", { name, count }) : quantity;
}

/** Nobody bears the stash, so a light goes out in it and keeps what is left. */
export function putAway(world: World, from: Holder, party: Party, item: Possession, count: number): void {
  handOver(world, from, party, item, count);
  for (const light of possessionsOf(party)) {
    if (isLight(light) && isLit(light))
      snuff(world, party, light, timeLeft(light, world.options.light, timesOf(world)));
  }
}

export function takeFromStash(
  world: World,
  { who, item, quantity, ...request }: SpoilsRequests["takeFromStash"],
): void {
  const party = partyOf(world, request.party);
  const { sheet } = dealer(world, party, who);
  const held = heldBy(party, item);
  const count = upholdCount(held, quantity);
  handOver(world, party, sheet, held, count);
  world.note("takesFromStash", { who, data: { name: counted(held.name, count) } });
}

export function putInStash(world: World, { who, item, quantity, ...request }: SpoilsRequests["putInStash"]): void {
  const party = partyOf(world, request.party);
  const { sheet } = dealer(world, party, who);
  const held = heldBy(sheet, item);
  if (world.member(who) && isLeftBehind(sheet, held)) world.uphold(refusal("notCarried", { name: held.name }));
  const count = upholdCount(held, quantity);
  putAway(world, sheet, party, held, count);
  world.note("putsInStash", { who, data: { name: counted(held.name, count) } });
}

export function sell(world: World, { item, ...request }: SpoilsRequests["sell"]): void {
  const party = partyOf(world, request.party);
  const sold = (item === undefined ? possessionsOf(party) : [heldBy(party, item)]).filter(isValuable);
  if (sold.length === 0) refuse("nothingToSell");
  const price = asChange(worthOf(sold));
  addCoins(party.coins, price);
  for (const { id } of sold) Reflect.deleteProperty(party.items, id);
  world.title = { key: "stash" };
  world.note("sold", { data: { list: listed(sold), coins: coinsText(price) || 0 } });
}

export function discard(world: World, request: SpoilsRequests["discard"]): void {
  const party = partyOf(world, request.party);
  const item = heldBy(party, request.item);
  const gone = takeOut(party, item).filter(canBeGiven);
  world.title = { key: "stash" };
  world.note("discarded", { data: { list: listed(gone) } });
}

/** Each kind of coin is split by itself, since nobody in a dungeon makes change. */
export function splitCoins(world: World, request: SpoilsRequests["splitCoins"]): void {
  const party = partyOf(world, request.party);
  const { sender } = world.table;
  if (!sender.isGM && request.sharers) refuse("gmOnly");
  if (!sender.isGM && !party.members.some(({ actor }) => sender.owns(actor))) refuse("membersOnly");
  const sharers = sharersOf(world, party, request.sharers);
  const before = { ...party.coins };
  world.title = { key: "splitCoins" };
  world.note("coinsShared", { data: { coins: coinsText(before), shares: allShares(sharers) } });
  for (const sharer of sharers) {
    const paid = emptyPurse();
    for (const coin of COINS) paid[coin] = portion(before[coin], sharer, sharers);
    moveCoins(party.coins, sharer.character.coins, paid);
    const line = { who: sharer.character.id, data: { coins: coinsText(paid) } };
    if (line.data.coins) world.note(sharer.share < 1 ? "getsHalfShare" : "getsShare", line);
  }
  const coins = coinsText(party.coins);
  if (coins === coinsText(before)) refuse("nothingToSplit");
  if (coins) world.note("coinsLeft", { data: { coins } });
}
