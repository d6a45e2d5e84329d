import { rollDice, type Rule } from "../../core/roll.ts";

export function* pick<Choice>(choices: readonly Choice[]): Rule<Choice | undefined> {
  const [face = 1] = yield* rollDice(choices.length > 1 ? 1 : 0, choices.length);
  return choices[face - 1];
}
