import type { Part } from "../../core/parts.ts";
import { ABILITIES, ABILITY_LABELS, type Ability } from "../schema/abilities.ts";
import type { ActorData } from "../schema/actor.ts";
import { conditionEffect, type Effect } from "../schema/effect.ts";
import type { Item, Possession } from "../schema/items.ts";
import { isPossession, type Holder } from "./containers.ts";
import { weaponsWith } from "./riders.ts";

/** Blank unless the item is unidentified, and going by a plain name everywhere else. */
export function trueNameOf(item: Item): string {
  return isPossession(item) ? item.trueName : "";
}

export function isUnidentified(item: Item): boolean {
  return trueNameOf(item) !== "";
}

export function isMagical(item: Possession): boolean {
  if (item.type === "armor") return item.magicBonus !== 0 || item.kind === "protection";
  if (item.type === "gear") return item.weightless;
  return item.type === "power" || item.magic.bonus !== 0 || item.magic.foes.length > 0;
}

/** The item as it seems: without its magic, its charges or its real name. */
export function asItSeems(item: Item): Item {
  if (!isPossession(item) || !item.trueName) return item;
  const plain = { ...item, trueName: item.name };
  switch (plain.type) {
    case "weapon":
      return { ...plain, magic: { bonus: 0, foes: [] }, rider: "" };
    case "ammunition":
      return { ...plain, magic: { bonus: 0, foes: [] } };
    case "armor":
      // Rings and bracers protect by magic alone.
      return { ...plain, magicBonus: 0, bonus: plain.kind !== "shield" && plain.bulk === "none" ? 0 : plain.bonus };
    case "power":
      return { ...plain, charges: null };
    case "gear":
      // A magic bag's bottom cannot be seen.
      return plain.weightless && plain.capacity > 0 ? { ...plain, capacity: Infinity } : plain;
  }
}

/** An on-hit power that only unidentified weapons have would give them away. */
export function isSecretRider({ items }: Holder, item: Item): boolean {
  const weapons = item.type === "power" && item.kind === "onHit" ? weaponsWith(item, Object.values(items)) : [];
  return weapons.length > 0 && weapons.every(isUnidentified);
}

/** Its bearer can tell being invisible or hasted, but not a bonus. */
function asItFeels(effect: Effect): Effect {
  const { adds, removes } = effect.system;
  return effect.secret ? { ...conditionEffect([], { adds, removes }), statuses: effect.statuses } : effect;
}

/** What a player's sheet is drawn from. The dice still go by the truth. */
export function asKnown<Whole extends ActorData>(actorData: Whole): Whole {
  const known = Object.entries(actorData.items).filter(([, item]) => !isSecretRider(actorData, item));
  return {
    ...actorData,
    items: Object.fromEntries(known.map(([id, item]) => [id, asItSeems(item)])),
    effects: Object.fromEntries(Object.entries(actorData.effects).map(([id, effect]) => [id, asItFeels(effect)])),
  };
}

/** The part, marked as secret if any of the items behind it is unidentified. */
export function owedTo(items: (Item | undefined)[], part: Part): Part {
  return items.some((item) => item && isUnidentified(item)) ? { ...part, secret: true } : part;
}

/** Marks the parts that are named for a piece of unidentified armor, or for an effect that an unidentified item grants. */
export function markSecrets(actorData: ActorData, parts: Part[]): Part[] {
  const { items, effects } = actorData;
  const isSecret = ({ label, name }: Part): boolean =>
    label === "effect"
      ? Object.values(effects).some((effect) => effect.secret && effect.name === name)
      : Object.values(items).some((item) => item.type === "armor" && item.name === name && isUnidentified(item));
  return markSecretScores(actorData, parts).map((each) =>
    each.name !== undefined && isSecret(each) ? { ...each, secret: true } : each,
  );
}

/** Whether an unidentified item changes the score. */
function isSecret({ effects }: ActorData, ability: Ability): boolean {
  const keys = [ability, ...(ability === "str" ? ["exceptional"] : [])].map((score) => `system.abilities.${score}`);
  return Object.values(effects).some(
    ({ secret, system }) => secret && system.changes.some(({ key }) => keys.includes(key)),
  );
}

/** Marks the parts that come from such a score. `scored` is the ability that a part labelled "score" stands for. */
export function markSecretScores(actorData: ActorData, parts: Part[], scored?: Ability): Part[] {
  const labels = ABILITIES.filter((ability) => isSecret(actorData, ability)).flatMap((ability) =>
    ability === scored ? [ABILITY_LABELS[ability], "score"] : ABILITY_LABELS[ability],
  );
  return parts.map((each) => (labels.includes(each.label) ? { ...each, secret: true } : each));
}
