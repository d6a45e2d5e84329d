import type { Rule } from "../../rules/core/roll.ts";

/** Runs a rule that changes nothing in the world, with Foundry's dice. Only `byHand` dice may be entered manually. */
export async function rollOut<Result>(procedure: Rule<Result>, byHand = false): Promise<Result> {
  let step = procedure.next();
  while (!step.done) {
    const need = step.value;
    if (need.need === "dice") {
      const { dice } = await new Roll(`${need.count}d${need.faces}`).evaluate({ allowInteractive: byHand });
      step = procedure.next(dice.flatMap(({ results }) => results.map(({ result }) => result)));
    } else step = procedure.next(true);
  }
  return step.value;
}
