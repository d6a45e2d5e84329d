import type { Loading } from "../../character/load/procedure.ts";
import { exceptionalStrength } from "../../character/strength.ts";
import { part } from "../../core/parts.ts";
import { weightCarried } from "../inventory/containers.ts";
import { wornArmor } from "../inventory/equipment.ts";
import type { Character } from "../schema/actor.ts";
import { purseWeight } from "../schema/coins.ts";

// Top Strength, top exceptional percentile, then the top weight of each category.
const LIMITS = [
  [2, 0, 1, 2, 3, 4, 6],
  [3, 0, 5, 6, 7, 9, 10],
  [5, 0, 10, 13, 16, 19, 25],
  [7, 0, 20, 29, 38, 46, 55],
  [9, 0, 35, 50, 65, 80, 90],
  [11, 0, 40, 58, 76, 96, 110],
  [13, 0, 45, 69, 93, 117, 140],
  [15, 0, 55, 85, 115, 145, 170],
  [16, 0, 70, 100, 130, 160, 195],
  [17, 0, 85, 121, 157, 193, 220],
  [18, 0, 110, 149, 188, 227, 255],
  [18, 50, 135, 174, 213, 252, 280],
  [18, 75, 160, 199, 238, 277, 305],
  [18, 90, 185, 224, 263, 302, 330],
  [18, 99, 235, 274, 313, 352, 380],
  [18, 100, 335, 374, 413, 452, 480],
] as const;

// No rows are printed past 18/00, so these run evenly from the weight allowance to the maximum press.
const GIANT_STRENGTH = [
  [485, 640],
  [535, 700],
  [635, 810],
  [785, 970],
  [935, 1130],
  [1235, 1440],
  [1535, 1750],
] as const;

const CLOTHING_POUNDS = 5;

function weightLimits({ abilities }: Character): readonly number[] {
  const percentile = exceptionalStrength(abilities);
  const printed = LIMITS.find(([score, top]) => abilities.str <= score && percentile <= top);
  if (printed) return printed.slice(2);
  const [allowance, press] = GIANT_STRENGTH[abilities.str - 19] ?? GIANT_STRENGTH[6];
  return [0, 1, 2, 3, 4].map((band) => allowance + Math.floor(((press - allowance) * band) / 4));
}

export const BY_WEIGHT: Loading = {
  unit: "pounds",
  burden: ({ weight, quantity }) => weight * quantity,
  parts: (character) => [
    part("clothing", CLOTHING_POUNDS),
    part("gear", weightCarried(character)),
    part("coins", purseWeight(character.coins)),
    part("adjustment", character.otherLoad),
  ],
  unfelt(character) {
    const armor = wornArmor(character);
    return armor && armor.magicBonus > 0 ? armor.weight : 0;
  },
  categories: ["unencumbered", "light", "moderate", "heavy", "severe"],
  limits: (character) => weightLimits(character).map((limit) => limit + character.extras.carrying),
};
