import { ABILITIES } from "./abilities.ts";

/** What a talent can improve. */
export const BOONS = [
  ...ABILITIES,
  "meleeAttack",
  "missileAttack",
  "meleeDamage",
  "missileDamage",
  "casting",
  "armorClass",
  "saves",
  "initiative",
] as const;
export type Boon = (typeof BOONS)[number];

/** Gives `amount` to one of its `choices`. With none it is only a line on the sheet. */
export interface Talent {
  name: string;
  choices: Boon[];
  amount: number;
}

/** A talent as a character has it. One that raises a score was added to the score when it was chosen. */
export interface TalentHeld extends Talent {
  /** Blank until it is chosen. */
  boon: Boon | "";
  /** The class item and level that brought it, and that take it away again. */
  classId: string;
  level: number;
}
