import { say } from "../common/format.ts";
import { typedNumber } from "../common/numbers.ts";

export interface NumberInput {
  /** One that starts blank or at 0 may be left blank. */
  value: number | null;
  min: number;
  max: number;
  step?: number;
}

/** A browser's own number box does not take `130,000`, so a figure that may run to thousands is typed as text. */
export function isLarge({ max }: NumberInput): boolean {
  return max >= 1000;
}

/** Why the text will not do. Null if it will. */
export function whyNotNumber({ value, min, max, step = 1 }: NumberInput, text: string): string | null {
  if (text.trim() === "" && !value) return null;
  const integer = Number.isInteger(step);
  const typed = typedNumber(text, integer);
  if (typed >= min && typed <= max && (!integer || Number.isInteger(typed))) return null;
  return say(integer ? "Invalid.integer" : "Invalid.between", { min, max });
}
