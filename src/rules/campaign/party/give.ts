import type { CharacterRequests } from "../../commands/character-requests.ts";
import { refusal, refuse } from "../../core/refusal.ts";
import { isLeftBehind, isPossession } from "../../model/inventory/containers.ts";
import { COINS, moveCoins, type Purse } from "../../model/schema/coins.ts";
import { spendHandling } from "../../resolve/turn/action.ts";
import type { Creature, World } from "../../state/draft.ts";
import { canBeGiven, handOver } from "./belongings.ts";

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

export function give(world: World, { who, target, item, quantity, coins = {} }: CharacterRequests["give"]): void {
  const [giver, taker] = [world.creature(who), world.creature(target)];
  if (giver.sheet === taker.sheet) refuse("targetIsSelf");
  const pays = COINS.some((coin) => coins[coin]);
  if (item === undefined && !pays) refuse("nothingToGive");
  if (taker.sheet.type !== "character" && !taker.friendly && !world.table.sender.isGM) refuse("charactersOnly");
  spendHandling(world, giver);
  world.title = { key: "give", who };
  if (item !== undefined) giveItem(world, giver, taker, item, quantity);
  if (pays) giveCoins(world, giver, taker, coins);
}
