import * as v from "valibot";
import { copy } from "../../core/changes.ts";
import type { Rule } from "../../core/roll.ts";
import { fields, listOf, prose, text } from "../../core/schemas.ts";
import { containersAround, holding, isPossession } from "../../model/inventory/containers.ts";
import { moveCoins } from "../../model/schema/coins.ts";
import type { Possession } from "../../model/schema/items.ts";
import type { Party } from "../../model/schema/party.ts";
import type { Draft } from "../../state/draft.ts";
import { partyOf } from "../../state/party.ts";
import { bundleOf, canBeGiven } from "../party/belongings.ts";
import { grouped, listed } from "../party/item-lists.ts";
import { putAway } from "../party/stash.ts";
import { foesText, kindOf, picked } from "./foes.ts";
import { Hoard, noteIfNothing } from "./hoard.ts";
import { foePlaces, sentTables, type Foe } from "./records.ts";
import { readTreasure } from "./treasure-text.ts";
import { claimSpoils, markPaid } from "./unclaimed.ts";

export const byTreasure = (foes: Foe[]): [Foe, ...Foe[]][] =>
  grouped(
    foes.filter(({ treasure }) => treasure),
    (foe) => kindOf(foe) + foe.treasure,
  );

/** Gear comes off a body that is still there, and from the record of one that has been deleted. */
function strip(draft: Draft, party: Party, { actor, gear }: Foe, wanted: string[]): Possession[] {
  const body = draft.actorData(actor) ?? holding(copy(gear));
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
    putAway(draft, body, party, item, item.quantity);
    taken.push(...things);
  }
  // So that `applyConsequences` darkens a body whose torch has been taken.
  if (taken.length > 0) draft.find(draft.gameView.creatureOf(actor));
  return taken;
}

function emptyPockets(draft: Draft, hoard: Hoard, { actor, coins }: Foe): void {
  const body = draft.actorData(actor);
  const purse = body?.type === "character" ? body.coins : coins;
  if (purse) moveCoins(purse, hoard.coins, purse);
}

/** Linked tokens of one actor have one set of belongings between them. */
const bodiesOf = (foes: Foe[]): Foe[] => grouped(foes, ({ actor }) => actor).map(([foe]) => foe);

/** `lairs` name one foe for each lair, and `gear` is by name. */
export const LootRequest = fields({
  party: text,
  offer: text,
  carried: foePlaces,
  lairs: foePlaces,
  gear: listOf(prose),
  tables: sentTables,
});
export type LootRequest = v.InferOutput<typeof LootRequest>;

export function* loot(draft: Draft, request: LootRequest): Rule {
  const party = partyOf(draft, request.party);
  const { foes } = claimSpoils(draft, request.offer, "loot");
  const [carriers, lairs] = [picked(foes, request.carried), picked(foes, request.lairs)];
  draft.title = { key: "treasure" };
  const hoard = new Hoard(draft, request.tables);
  for (const group of byTreasure(carriers)) {
    const [{ treasure }] = group;
    draft.note("carriedBy", { gmOnly: true, data: { list: foesText(group), treasure } });
    yield* hoard.roll(readTreasure(treasure).carried, group.length);
  }
  for (const foe of bodiesOf(carriers)) emptyPockets(draft, hoard, foe);
  for (const foe of lairs) {
    draft.note("lairOf", { gmOnly: true, data: { name: kindOf(foe), treasure: foe.treasure } });
    yield* hoard.roll(readTreasure(foe.treasure).lair);
  }
  for (const [foe] of byTreasure(foes)) {
    const text = readTreasure(foe.treasure).unread.join(", ");
    if (text) draft.note("treasureUnread", { gmOnly: true, tone: "bad", data: { name: kindOf(foe), text } });
  }
  hoard.stow(party);
  const fallen = bodiesOf(foes.filter(({ fate }) => fate === "defeated"));
  const gear = fallen.flatMap((foe) => strip(draft, party, foe, request.gear));
  if (gear.length > 0) draft.note("found.gear", { data: { list: listed(gear) }, tone: "good" });
  noteIfNothing(draft);

  const dwellers = byTreasure(foes).filter((kind) => kind.some((foe) => lairs.includes(foe)));
  markPaid(draft, [...carriers, ...fallen], "treasure");
  markPaid(draft, dwellers.flat(), "lair");
  markPaid(draft, fallen, "gear");
}
