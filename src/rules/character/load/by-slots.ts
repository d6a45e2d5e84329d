import { sum } from "../../core/numbers.ts";
import { part } from "../../core/parts.ts";
import { containersAround, isLeftBehind, possessionsOf } from "../../model/inventory/containers.ts";
import { coinCount } from "../../model/schema/coins.ts";
import type { Bulk, Possession } from "../../model/schema/items.ts";
import type { Loading } from "./procedure.ts";

const LEAST_SLOTS = 10;
const COINS_A_SLOT = 100;
const POUNDS_A_SLOT = 10;
const SHOTS_A_SLOT = 20;
const TRIFLES_A_SLOT = 10;

const ARMOR_SLOTS: Partial<Record<Bulk, number>> = { chain: 2, heavy: 3 };

function usualSlots(item: Possession): number {
  switch (item.type) {
    case "weapon":
      return item.natural ? 0 : item.size === "large" && item.reach > 0 ? 2 : 1;
    case "armor":
      return item.kind === "armor" ? (ARMOR_SLOTS[item.bulk] ?? 1) : Number(item.kind !== "protection");
    case "power":
      return Number(!["ring", "innate", "breath", "onHit"].includes(item.kind));
    case "gear":
      // What is worn, such as a backpack or a cloak, leaves the slots free.
      return item.hands === 0 ? 0 : Math.max(Math.floor(item.weight / POUNDS_A_SLOT), 1);
    default:
      return 1;
  }
}

function usualStack(item: Possession): number {
  if (item.type === "ammunition") return SHOTS_A_SLOT;
  return item.weight > 0 && item.weight < 1 ? TRIFLES_A_SLOT : 1;
}

function slotsFilled(item: Possession): number {
  const saved = item.type === "armor" && item.metal && item.mithral ? 1 : 0;
  const each = Math.max((item.gearSlots ?? usualSlots(item)) - saved, 0);
  return each * Math.ceil(item.quantity / (item.perSlot ?? usualStack(item)));
}

export const BY_SLOTS: Loading = {
  unit: "slots",
  burden: slotsFilled,
  parts(character) {
    const borne = possessionsOf(character).filter(
      (item) => !isLeftBehind(character, item) && !containersAround(character, item).some((bag) => bag.weightless),
    );
    return [
      part("gear", sum(borne.map(slotsFilled))),
      part("coins", Math.max(Math.ceil(coinCount(character.coins) / COINS_A_SLOT) - 1, 0)),
      part("adjustment", Math.ceil(character.otherLoad / POUNDS_A_SLOT)),
    ];
  },
  categories: ["unencumbered", "burdened"],
  limits({ abilities, extras }) {
    const slots = Math.max(Math.max(abilities.str, LEAST_SLOTS) + Math.trunc(extras.carrying / POUNDS_A_SLOT), 0);
    return [slots, slots * 2];
  },
};
