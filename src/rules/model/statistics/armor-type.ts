import { part, type Part } from "../../core/parts.ts";
import { series } from "../../core/series.ts";
import { sameWord, wornArmor } from "../inventory/equipment.ts";
import type { ActorData } from "../schema/actor.ts";
import type { WeaponAttack } from "./weapon-statistics.ts";

const [BEST, NONE] = [2, 10];
const ARMOR_WEARERS = ["human", "humanoid"];

/**
 * The descending Armor Class of what is worn, without magic or Dexterity. A monster that lists no armor has a type only
 * if it is of a kind that wears some, since hide and scales are not armor.
 */
function armorType(actorData: ActorData, shielded: boolean): number | null {
  const armor = wornArmor(actorData);
  const within = (type: number): number => Math.min(Math.max(type, BEST), NONE);
  // What has no bulk, such as Bracers of Defense, is magic alone.
  const worn = armor && armor.bulk !== "none" ? armor.bonus : 0;
  if (actorData.type === "character" || armor) return within(NONE - worn - Number(shielded));
  const wears = actorData.kinds.some((kind) => ARMOR_WEARERS.some((each) => sameWord(each, kind)));
  return wears ? within(20 - actorData.armorClass) : null;
}

export function armorTypePart({ weapon, missile }: WeaponAttack, target: ActorData, shielded: boolean): Part {
  const type = target.options.weaponAgainstArmor ? armorType(target, shielded) : null;
  const row = series(missile ? weapon.missile.againstArmor : weapon.againstArmor);
  return part("armorType", type === null ? 0 : (row[type - BEST] ?? 0));
}
