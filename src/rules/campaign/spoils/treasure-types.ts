import type { Formula } from "../../core/formula.ts";
import type { Coin } from "../../model/schema/coins.ts";

/** What a row of magic may hold: `arms` is armor or a weapon, and `unarmed` anything but a weapon. */
const MAGIC = ["any", "arms", "unarmed", "potion", "scroll"] as const;
export type Component = Coin | "gems" | "art" | (typeof MAGIC)[number];

interface TreasureDice {
  formula: Formula;
  scale: number;
}

export interface TreasureRow {
  component: Component;
  /** Percent. */
  chance: number;
  min: number;
  max: number;
  /** Where the amount was written as dice and not as a range. */
  dice?: TreasureDice;
  /** One more item, found with the rest. */
  extra?: Component;
}

/** The table leaves platinum or electrum to the GM. It is platinum here, but for the common soldier's type L. */
const TYPES: Record<string, string> = {
  A: "cp 25 1000 3000,sp 30 200 2000,gp 40 1000 6000,pp 35 300 1800,gems 60 10 40,art 50 2 12,any 30 3 3",
  B: "cp 50 1000 6000,sp 25 1000 3000,gp 25 200 2000,pp 25 100 1000,gems 30 1 8,art 20 1 4,arms 10 1 1",
  C: "cp 20 1000 10000,sp 30 1000 6000,pp 10 100 600,gems 25 1 6,art 20 1 3,any 10 2 2",
  D: "cp 10 1000 6000,sp 15 1000 10000,gp 50 1000 3000,pp 15 100 600,gems 30 1 10,art 25 1 6,any 15 2 2 potion",
  E: "cp 5 1000 6000,sp 25 1000 10000,gp 25 1000 4000,pp 25 300 1800,gems 15 1 12,art 10 1 6,any 25 3 3 scroll",
  F: "sp 10 3000 18000,gp 40 1000 6000,pp 15 1000 4000,gems 20 2 20,art 10 1 8,unarmed 30 5 5",
  G: "gp 50 2000 20000,pp 50 1000 10000,gems 30 3 18,art 25 1 6,any 35 5 5",
  H: "cp 25 3000 18000,sp 40 2000 20000,gp 55 2000 20000,pp 40 1000 8000,gems 50 3 30,art 50 2 20,any 15 6 6",
  I: "pp 30 100 600,gems 55 2 12,art 50 2 8,any 15 1 1",
  J: "cp 100 3 24",
  K: "sp 100 3 18",
  L: "ep 100 2 12",
  M: "gp 100 2 8",
  N: "pp 100 1 6",
  O: "cp 100 10 40,sp 100 10 30",
  P: "sp 100 10 60,pp 100 1 20",
  Q: "gems 100 1 4",
  R: "gp 100 2 20,pp 100 10 60,gems 100 2 8,art 100 1 3",
  S: "potion 100 1 8",
  T: "scroll 100 1 4",
  U: "gems 90 2 16,art 80 1 6,any 70 1 1",
  V: "any 100 2 2",
  W: "gp 100 5 30,pp 100 1 8,gems 60 2 16,art 50 1 8,any 60 2 2",
  X: "potion 100 2 2",
  Y: "gp 100 200 1200",
  Z: "cp 100 100 300,sp 100 100 400,gp 100 100 600,pp 100 100 400,gems 55 1 6,art 50 2 12,any 50 3 3",
};

export const LETTERS = Object.keys(TYPES);

export function rowsOf(letter: string): TreasureRow[] {
  return (TYPES[letter]?.split(",") ?? []).map((row) => {
    const [component, chance, min, max, extra] = row.split(" ") as [Component, string, string, string, Component?];
    return { component, chance: Number(chance), min: Number(min), max: Number(max), ...(extra && { extra }) };
  });
}

export function isMagic(component: Component): boolean {
  return MAGIC.some((each) => each === component);
}

/** The dice that the books mean by a range: 300 to 1,800 is 3d6 × 100. Any other range is one flat die. */
export function diceFor(min: number, max: number): TreasureDice {
  if (min === max) return { formula: { count: 0, faces: 0, plus: min }, scale: 1 };
  const count = Number(String(min).replace(/0+$/, ""));
  return count > 0 && count < 10 && max % min === 0
    ? { formula: { count, faces: max / min, plus: 0 }, scale: min / count }
    : { formula: { count: 1, faces: max - min + 1, plus: min - 1 }, scale: 1 };
}
