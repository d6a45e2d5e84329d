import { copy } from "../../core/changes.ts";
import { sum } from "../../core/numbers.ts";
import type { Item, Possession, Power, Weapon } from "../schema/items.ts";
import type { Holder } from "./containers.ts";

// A weapon's on-hit power, its rider, is an item of its own. It goes wherever the weapon goes.

export function riderOf({ items }: Holder, item: Item): Power | null {
  const rider = item.type === "weapon" ? items[item.rider] : undefined;
  return rider?.type === "power" && rider.kind === "onHit" ? rider : null;
}

export function ridersOf(holder: Holder, items: Item[]): Power[] {
  return [...new Set(items.flatMap((item) => riderOf(holder, item) ?? []))];
}

export function weaponsWith({ id }: Item, items: Item[]): Weapon[] {
  return items.filter((item) => item.type === "weapon").filter(({ rider }) => rider === id);
}

/** Call once `gone` have left the holder. A rider that other weapons still use is shared, and its charges divided. */
export function takeRider(holder: Holder, rider: Power, gone: Possession[]): Power {
  const staying = weaponsWith(rider, Object.values(holder.items));
  if (staying.length === 0) {
    Reflect.deleteProperty(holder.items, rider.id);
    return rider;
  }
  const count = (weapons: Weapon[]): number => sum(weapons.map(({ quantity }) => quantity));
  const going = count(weaponsWith(rider, gone));
  const taken = copy(rider);
  for (const key of ["charges", "daily"] as const) {
    const whole = rider[key];
    if (!whole) continue;
    const share = going && Math.floor((whole * going) / (going + count(staying)));
    [taken[key], rider[key]] = [share, whole - share];
  }
  return taken;
}
