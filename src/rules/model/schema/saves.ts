/** What a save is against, where that earns a bonus: the mind, something that can be dodged, or poison. */
export const THREATS = ["mental", "dodged", "poison"] as const;
export type Threat = (typeof THREATS)[number];

export const SAVES = ["death", "wand", "petrification", "breath", "spell"] as const;
export type Save = (typeof SAVES)[number];

// The first level of each band, then its targets in the order of SAVES.
const WARRIOR: [number, ...number[]][] = [
  [0, 16, 18, 17, 20, 19],
  [1, 14, 16, 15, 17, 17],
  [3, 13, 15, 14, 16, 16],
  [5, 11, 13, 12, 13, 14],
  [7, 10, 12, 11, 12, 13],
  [9, 8, 10, 9, 9, 11],
  [11, 7, 9, 8, 8, 10],
  [13, 5, 7, 6, 5, 8],
  [15, 4, 6, 5, 4, 7],
  [17, 3, 5, 4, 4, 6],
];

/** For monsters, by Hit Dice, and for anyone of level 0. A class carries its own table. */
export function warriorSave(level: number, save: Save): number {
  return WARRIOR.findLast(([first]) => first <= level)?.[SAVES.indexOf(save) + 1] ?? 20;
}
