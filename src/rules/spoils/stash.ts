import { asChange, COINS } from "../character/coins.ts";
import { contentsOf, isPossession, possessionsOf } from "../character/containers.ts";
import { canBeGiven, handOver, spendHandling } from "../character/give.ts";
import { sum } from "../character/series.ts";
import type { Sheet } from "../creature/creature.ts";
import type { Item, Possession } from "../creature/items.ts";
import { partyOf, type Party } from "../expedition/party.ts";
import type { Creature, World } from "../play/world.ts";
import { refusal, refuse } from "../refusal.ts";
import { addCoins, coinsText, emptyPurse } from "./purse.ts";
import type { SpoilsRequests } from "./requests.ts";
import { allShares, portion, sharersOf } from "./shares.ts";
import { counted, listed } from "./tally.ts";

/** A gem or an art object, which sells for its whole cost. */
export function isValuable(item: Item): boolean {
  return item.type === "gear" && item.valuable && item.trueName === "";
}

export const worthOf = (items: Possession[]): number => sum(items.map(({ cost, quantity }) => cost * quantity));

function heldBy({ items }: Pick<Sheet, "items">, id: string): Possession {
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

function move(
  world: World,
  from: Party | Sheet,
  to: Party | Sheet,
  item: Possession,
  quantity = item.quantity,
): string {
  const { name } = item;
  if (quantity < 1 || quantity > item.quantity) refuse("tooFewLeft", { name, count: item.quantity });
  handOver(world, from, to, item, quantity);
  return counted(name, quantity);
}

export function takeFromStash(
  world: World,
  { who, item, quantity, ...request }: SpoilsRequests["takeFromStash"],
): void {
  const party = partyOf(world, request.party);
  const { sheet } = dealer(world, party, who);
  world.note("takesFromStash", { who, data: { name: move(world, party, sheet, heldBy(party, item), quantity) } });
}

export function putInStash(world: World, { who, item, quantity, ...request }: SpoilsRequests["putInStash"]): void {
  const party = partyOf(world, request.party);
  const { sheet } = dealer(world, party, who);
  const held = heldBy(sheet, item);
  if (world.member(who) && held.carry === "stored") world.uphold(refusal("notCarried", { name: held.name }));
  world.note("putsInStash", { who, data: { name: move(world, sheet, party, held, quantity) } });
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
  const gone = [item, ...contentsOf(party, item)];
  for (const { id } of gone) Reflect.deleteProperty(party.items, id);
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
    for (const coin of COINS) party.coins[coin] -= paid[coin] = portion(before[coin], sharer, sharers);
    addCoins(sharer.character.coins, paid);
    const line = { who: sharer.character.id, data: { coins: coinsText(paid) } };
    if (line.data.coins) world.note(sharer.share < 1 ? "getsHalfShare" : "getsShare", line);
  }
  const coins = coinsText(party.coins);
  if (coins === coinsText(before)) refuse("nothingToSplit");
  if (coins) world.note("coinsLeft", { data: { coins } });
}
