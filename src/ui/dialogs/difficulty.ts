import { optionsInForce } from "../../data/options.ts";
import type { Check } from "../../rules/model/schema/checks.ts";
import { checkMethodOf } from "../../rules/resolve/checks/check-methods.ts";
import { say } from "../common/format.ts";
import type { Answers, DialogField } from "./form-dialog.ts";

/** None where checks are not made against a DC. */
export function difficultyFields(): DialogField[] {
  const steps = Object.entries(checkMethodOf(optionsInForce()).difficulties);
  const select = steps.map(([name, dc]) => ({ value: String(dc), label: say(`Difficulty.${name}`) }));
  const usual = { value: "", label: say("Difficulty.usual") };
  return steps.length > 0 ? [{ name: "dc", label: say("Dialog.difficulty"), select: [usual, ...select] }] : [];
}

export function withDifficulty(check: Check, answers: Answers): Check {
  const dc = answers.number("dc");
  return dc === undefined ? check : { ...check, dc };
}
