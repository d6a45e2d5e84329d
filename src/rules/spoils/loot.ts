import { moveCoins } from "../character/coins.ts";
import { isPossession } from "../character/containers.ts";
import type { Possession } from "../creature/items.ts";
import type { Procedure } from "../dice/roll.ts";
import { partyOf, type Party } from "../expedition/party.ts";
import type { World } from "../play/world.ts";
import { foesText, kindOf, offered, picked, takeHalf } from "./foes.ts";
import { Hoard, noteIfNothing } from "./hoard.ts";
import type { Foe, SpoilsRequests } from "./requests.ts";
import { putAway } from "./stash.ts";
import { grouped, listed } from "./tally.ts";
import { readTreasure } from "./treasure-text.ts";

export const byTreasure = (foes: Foe[]): [Foe, ...Foe[]][] =>
  grouped(
    foes.filter(({ treasure }) => treasure),
    (foe) => kindOf(foe) + foe.treasure,
  );

/** Gear comes off a body that is still there, and from the offer's record of one that has been deleted. */
function strip(world: World, party: Party, { actor, gear }: Foe, wanted: string[]): Possession[] {
  const body = world.sheet(actor) ?? { items: Object.fromEntries(gear.map((item) => [item.id, { ...item }])) };
  const held = gear.flatMap(({ id, name, trueName, img }) => {
    const item = body.items[id];
    return item && isPossession(item) && item.quantity > 0 ? [{ item, seen: { name, trueName, img } }] : [];
  });
  // The record has the names that magic goes by until it is identified.
  const disguised = { items: Object.fromEntries(held.map(({ item, seen }) => [item.id, { ...item, ...seen }])) };
  const all = Object.values(disguised.items);
  for (const item of all) {
    if (wanted.includes(item.trueName || item.name) && disguised.items[item.id])
      putAway(world, disguised, party, item, item.quantity);
  }
  const taken = all.filter(({ id }) => !disguised.items[id]);
  for (const { id } of taken) Reflect.deleteProperty(body.items, id);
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
  const { foes } = offered(world, request.offer);
  takeHalf(world, request.offer, "loot");
  world.title = { key: "treasure" };
  const hoard = new Hoard(world, request.tables);
  for (const group of byTreasure(picked(foes, request.carried))) {
    const [{ treasure }] = group;
    world.note("carriedBy", { gmOnly: true, data: { list: foesText(group), treasure } });
    yield* hoard.roll(readTreasure(treasure).carried, group.length);
  }
  for (const foe of bodiesOf(picked(foes, request.carried))) emptyPockets(world, hoard, foe);
  for (const foe of picked(foes, request.lairs)) {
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
}
