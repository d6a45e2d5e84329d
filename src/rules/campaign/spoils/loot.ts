import { copy } from "../../core/changes.ts";
import type { Procedure } from "../../core/roll.ts";
import { containersAround, holding, isPossession } from "../../model/inventory/containers.ts";
import { moveCoins } from "../../model/schema/coins.ts";
import type { Possession } from "../../model/schema/items.ts";
import type { Party } from "../../model/schema/party.ts";
import type { World } from "../../state/draft.ts";
import { partyOf } from "../../state/party.ts";
import { bundleOf, canBeGiven } from "../party/belongings.ts";
import { grouped, listed } from "../party/item-lists.ts";
import { putAway } from "../party/stash.ts";
import { foesText, kindOf, picked } from "./foes.ts";
import { Hoard, noteIfNothing } from "./hoard.ts";
import type { Foe, SpoilsRequests } from "./records.ts";
import { readTreasure } from "./treasure-text.ts";
import { claimSpoils, markPaid } from "./unclaimed.ts";

export const byTreasure = (foes: Foe[]): [Foe, ...Foe[]][] =>
  grouped(
    foes.filter(({ treasure }) => treasure),
    (foe) => kindOf(foe) + foe.treasure,
  );

/** Gear comes off a body that is still there, and from the record of one that has been deleted. */
function strip(world: World, party: Party, { actor, gear }: Foe, wanted: string[]): Possession[] {
  const body = world.sheet(actor) ?? holding(copy(gear));
  const recorded = new Map(gear.map((item) => [item.id, item]));
  const taken: Possession[] = [];
  const chosen = gear.filter((item) => canBeGiven(item) && wanted.includes(item.trueName || item.name));
  // A bag goes before what is in it, and so stays packed.
  const depth = (item: Possession): number => containersAround(body, item).length;
  for (const { id } of chosen.sort((a, b) => depth(a) - depth(b))) {
    const item = body.items[id];
    if (!item || !isPossession(item) || item.quantity === 0) continue;
    const things = bundleOf(body, item).filter(canBeGiven);
    for (const thing of things) {
      // The record has the names that magic goes by until it is identified.
      const { name, trueName, img } = recorded.get(thing.id) ?? thing;
      Object.assign(thing, { name, trueName, img });
    }
    putAway(world, body, party, item, item.quantity);
    taken.push(...things);
  }
  // So that the sweep darkens a body whose torch has been taken.
  if (taken.length > 0) world.find(world.table.creatureOf(actor));
  return taken;
}

function emptyPockets(world: World, hoard: Hoard, { actor, coins }: Foe): void {
  const body = world.sheet(actor);
  const purse = body?.type === "character" ? body.coins : coins;
  if (purse) moveCoins(purse, hoard.coins, purse);
}

/** Linked tokens of one actor have one set of belongings between them. */
const bodiesOf = (foes: Foe[]): Foe[] => grouped(foes, ({ actor }) => actor).map(([foe]) => foe);

export function* loot(world: World, request: SpoilsRequests["loot"]): Procedure {
  const party = partyOf(world, request.party);
  const { foes } = claimSpoils(world, request.offer, "loot");
  const [carriers, lairs] = [picked(foes, request.carried), picked(foes, request.lairs)];
  world.title = { key: "treasure" };
  const hoard = new Hoard(world, request.tables);
  for (const group of byTreasure(carriers)) {
    const [{ treasure }] = group;
    world.note("carriedBy", { gmOnly: true, data: { list: foesText(group), treasure } });
    yield* hoard.roll(readTreasure(treasure).carried, group.length);
  }
  for (const foe of bodiesOf(carriers)) emptyPockets(world, hoard, foe);
  for (const foe of lairs) {
    world.note("lairOf", { gmOnly: true, data: { name: kindOf(foe), treasure: foe.treasure } });
    yield* hoard.roll(readTreasure(foe.treasure).lair);
  }
  for (const [foe] of byTreasure(foes)) {
    const text = readTreasure(foe.treasure).unread.join(", ");
    if (text) world.note("treasureUnread", { gmOnly: true, tone: "bad", data: { name: kindOf(foe), text } });
  }
  hoard.stow(party);
  const fallen = bodiesOf(foes.filter(({ fate }) => fate === "defeated"));
  const gear = fallen.flatMap((foe) => strip(world, party, foe, request.gear));
  if (gear.length > 0) world.note("found.gear", { data: { list: listed(gear) }, tone: "good" });
  noteIfNothing(world);

  const dwellers = byTreasure(foes).filter((kind) => kind.some((foe) => lairs.includes(foe)));
  markPaid(world, [...carriers, ...fallen], "treasure");
  markPaid(world, dwellers.flat(), "lair");
  markPaid(world, fallen, "gear");
}
