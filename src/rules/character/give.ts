import type { Sheet } from "../creature/creature.ts";
import type { Possession } from "../creature/items.ts";
import { copy, equal } from "../play/changes.ts";
import type { Creature, World } from "../play/world.ts";
import { refusal, refuse } from "../refusal.ts";
import { spendInteraction, takeTurn, upholdAble } from "../round/action.ts";
import { COINS, moveCoins, type Purse } from "./coins.ts";
import { contentsOf, isContainer, isLeftBehind, isPossession, possessionsOf } from "./containers.ts";
import type { CharacterRequests } from "./requests.ts";

const LARGEST_STACK = 9999;

/** Claws and inborn powers are listed with the gear, but are not things. */
export function canBeGiven(item: Possession): boolean {
  if (item.type === "weapon") return !item.natural;
  return item.type !== "power" || !["innate", "breath", "onHit"].includes(item.kind);
}

/** What a creature has about it, and so can lose. */
export function belongingsOf(sheet: Sheet): Possession[] {
  return possessionsOf(sheet).filter((item) => canBeGiven(item) && item.quantity > 0 && !isLeftBehind(sheet, item));
}

function stacksWith(held: Possession, given: Possession): boolean {
  const { id, quantity, carry, container } = held;
  const alike = equal(held, { ...given, id, quantity, carry, container });
  const loose = carry !== "stored" && (carry === "carried" || held.type === "ammunition");
  // Stacking would tell a player that two unidentified things are the same.
  if (given.trueName && given.type !== "ammunition") return false;
  const countsCharges = given.type === "power" && given.charges !== null;
  return alike && loose && !countsCharges && !isContainer(given) && quantity + given.quantity <= LARGEST_STACK;
}

type Holder = Pick<Sheet, "items">;

export function handOver(world: World, from: Holder, to: Holder, item: Possession, quantity: number): void {
  // Part of a stack of bags goes empty.
  const contents = quantity === item.quantity ? contentsOf(from, item) : [];
  const ids = new Map([item, ...contents].map(({ id }) => [id, world.newId()]));
  const moved = (each: Possession): Possession => ({
    ...copy(each),
    id: ids.get(each.id) ?? each.id,
    carry: "carried",
    container: ids.get(each.container) ?? "",
    // Training and a power that rides on each hit were the giver's own.
    ...(each.type === "weapon" && { training: "learned", rider: "" }),
  });
  const given = { ...moved(item), quantity };
  const stack = possessionsOf(to).find((held) => stacksWith(held, given));
  if (stack) stack.quantity += quantity;
  else for (const each of [given, ...contents.map(moved)]) to.items[each.id] = each;

  if (quantity < item.quantity) item.quantity -= quantity;
  else for (const id of ids.keys()) Reflect.deleteProperty(from.items, id);
}

function giveItem(world: World, giver: Creature, taker: Creature, id: string, asked?: number): void {
  const item = giver.sheet.items[id];
  if (!item || !isPossession(item) || !canBeGiven(item)) refuse("noItem");
  const { name } = item;
  const quantity = asked ?? item.quantity;
  if (quantity < 1 || quantity > item.quantity) refuse("tooFewToGive", { name, count: item.quantity });
  if (world.member(giver.id) && isLeftBehind(giver.sheet, item)) world.uphold(refusal("notCarried", { name }));
  handOver(world, giver.sheet, taker.sheet, item, quantity);
  const data = { name, count: quantity };
  world.note(quantity > 1 ? "givesSeveral" : "gives", { who: giver.id, target: taker.id, data });
}

function giveCoins(world: World, giver: Creature, taker: Creature, coins: Partial<Purse>): void {
  const [from, to] = [giver.sheet, taker.sheet];
  if (from.type !== "character" || to.type !== "character") refuse("charactersOnly");
  for (const [coin, count] of moveCoins(from.coins, to.coins, coins))
    world.note(`givesCoins.${coin}`, { who: giver.id, target: taker.id, data: { count } });
}

/** In a fight, handing something over is the turn's brief interaction (§4.4). */
export function spendHandling(world: World, creature: Creature): void {
  const member = takeTurn(world, creature);
  if (!member) return;
  upholdAble(world, creature);
  spendInteraction(world, creature, member);
}

export function give(world: World, { who, target, item, quantity, coins = {} }: CharacterRequests["give"]): void {
  const [giver, taker] = [world.creature(who), world.creature(target)];
  if (giver.sheet === taker.sheet) refuse("targetIsSelf");
  const pays = COINS.some((coin) => coins[coin]);
  if (item === undefined && !pays) refuse("nothingToGive");
  if (taker.sheet.type !== "character" && !world.table.sender.isGM) refuse("charactersOnly");
  spendHandling(world, giver);
  world.title = { key: "give", who };
  if (item !== undefined) giveItem(world, giver, taker, item, quantity);
  if (pays) giveCoins(world, giver, taker, coins);
}
