import { sum } from "../../core/numbers.ts";
import { part, total } from "../../core/parts.ts";
import { eatRations, rationsOf } from "../../model/inventory/supplies.ts";
import type { Party } from "../../model/schema/party.ts";
import type { Creature, Draft } from "../../state/draft.ts";
import { hitPointsLost, type Sleeper } from "./rest-methods.ts";

export function foodOf(party: Party, eaters: Creature[]): number {
  return rationsOf(party) + sum(eaters.map(({ actorData }) => rationsOf(actorData)));
}

/** Short commons are shared evenly. The odd rations go to those who brought them, and then to the worst hurt. */
function shareOut(eaters: Creature[], food: number, days: number): Sleeper[] {
  const even = Math.min(Math.floor(food / eaters.length), days);
  const brought = ({ actorData }: Creature): number => Number(rationsOf(actorData) > even);
  const lucky = eaters
    .toSorted((a, b) => brought(b) - brought(a) || hitPointsLost(b.actorData) - hitPointsLost(a.actorData))
    .slice(0, even < days ? food - even * eaters.length : 0);
  return eaters.map((creature) => ({ creature, fed: even + Number(lucky.includes(creature)) }));
}

/** Each eats from its own pack, then from the stash, and then from whoever has the most to spare. */
export function eat(draft: Draft, party: Party, eaters: Creature[], days: number): Sleeper[] {
  const sleepers = shareOut(eaters, foodOf(party, eaters), days);
  const packs = sleepers.map(({ creature, fed }) => ({ ...creature, taken: eatRations(creature.actorData, fed) }));
  let wanted = sum(sleepers.map(({ fed }) => fed)) - sum(packs.map(({ taken }) => taken));
  const stash = eatRations(party, wanted);
  wanted -= stash;
  for (const pack of packs.toSorted((a, b) => rationsOf(b.actorData) - rationsOf(a.actorData))) {
    const spared = eatRations(pack.actorData, wanted);
    pack.taken += spared;
    wanted -= spared;
  }

  const eaten = total([...packs.map(({ taken, name }) => part("gear", taken, name)), part("stash", stash)]);
  if (eaten.value > 0) draft.note("eats", { data: { left: foodOf(party, eaters) }, sum: { ...eaten, dice: [] } });
  for (const { creature, fed } of sleepers.filter(({ fed }) => fed < days)) {
    const said = { who: creature.id, data: { hungry: days - fed, days }, tone: "bad" } as const;
    draft.note(fed === 0 ? "goesHungry" : "partlyHungry", said);
  }
  return sleepers;
}
