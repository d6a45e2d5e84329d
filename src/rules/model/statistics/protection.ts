import { allWorn, wornArmor } from "../inventory/equipment.ts";
import type { ActorData } from "../schema/actor.ts";
import type { Armor } from "../schema/items.ts";

const isCloak = ({ substance }: Armor): boolean => substance === "cloth";

/** A cloak works only over no armor or plain leather, and with no shield. */
function allowsCloak(actorData: ActorData): boolean {
  const armor = wornArmor(actorData);
  const light = !armor || armor.bulk === "none" || (armor.bulk === "leather" && armor.magicBonus === 0);
  return light && !wornArmor(actorData, "shield");
}

/** The protective items that are working. A ring and a cloak add up, but two of either do not. */
export function protectionOf(actorData: ActorData): Record<"ring" | "cloak", Armor | undefined> {
  const worn = allWorn(actorData, "protection");
  const cloak = worn.find(isCloak);
  return { ring: worn.find((piece) => !isCloak(piece)), cloak: cloak && allowsCloak(actorData) ? cloak : undefined };
}
