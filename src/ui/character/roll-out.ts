import type { Rule } from "../../rules/core/roll.ts";

/** Runs a rule that changes nothing in the world, with Foundry's dice. Only `byHand` dice may be entered manually. */
export async function rollOut<Result>(rule: Rule<Result>, byHand = false): Promise<Result> {
  let step = rule.next();
  while (!step.done) {
    const need = step.value;
    if (need.need === "dice") {
      const { dice } = await new Roll(`${need.count}d${need.faces}`).evaluate({ allowInteractive: byHand });
      step = rule.next(dice.flatMap(({ results }) => results.map(({ result }) => result)));
    } else step = rule.next(true);
  }
  return step.value;
}
