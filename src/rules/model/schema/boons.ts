import { ABILITIES } from "./abilities.ts";
import * as field from "./fields.ts";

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
export const TALENT = { name: field.text(), amount: field.integer(1, -9, 9), choices: field.choices("Boon", BOONS) };
export type Talent = field.DataOf<typeof TALENT>;
