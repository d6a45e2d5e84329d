import { refusal, type Refusal } from "../core/refusal.ts";
import type { Answer, Need } from "../core/roll.ts";
import type { GameView } from "../state/game-view.ts";
import { play, type Outcome } from "./play.ts";
import type { Request } from "./registry.ts";

/** An answer, with the question that it answers. */
export interface Given {
  /** `2d10`, or a consent's topic. */
  question: string;
  answer: Answer;
}

export function questionOf(need: Need): string {
  return need.need === "dice" ? `${need.count}d${need.faces}` : need.topic;
}

/**
 * Plays a request again with the dice that its sender rolled. Other play may have come in between: the same dice
 * stand if the same ones are needed, and otherwise the sender has to try again.
 */
export function replay(gameView: GameView, request: Request, given: Given[]): Outcome | Refusal {
  const rule = play(gameView, request);
  const dice = given.filter(({ answer }) => Array.isArray(answer));
  const preHooks = given.filter(({ answer }) => !Array.isArray(answer));
  let step = rule.next();
  while (!step.done) {
    const need = step.value;
    const next = (need.need === "dice" ? dice : preHooks).shift();
    const fits = next?.question === questionOf(need);
    if (need.need === "dice" && !fits) return refusal("tableChanged");
    step = rule.next(fits ? next.answer : true);
  }
  return dice.length > 0 && "report" in step.value ? refusal("tableChanged") : step.value;
}
