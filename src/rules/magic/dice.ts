import { repeatFormula } from "../core/formula.ts";
import { formulaOf, withinCap } from "../core/roll.ts";
import { formulasOf, scaled, type Activity } from "../model/schema/activity.ts";

/** Refuses, before the first die, an activity that could come to a formula that cannot be rolled at this level. */
export function upholdDice(activity: Activity, level: number): void {
  for (const text of formulasOf(activity).filter(Boolean)) formulaOf(text);
  const { formula, times } = activity.hitPoints;
  if (formula) withinCap(repeatFormula(formulaOf(formula), scaled(times, level)));
}
