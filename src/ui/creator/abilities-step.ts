import { creationMethodOf } from "../../rules/campaign/creation/creation-methods.ts";
import { rollScores, swapScores, type Method } from "../../rules/campaign/creation/scores.ts";
import { ABILITIES, type Ability } from "../../rules/model/schema/abilities.ts";
import { wholeNumber, type Choices } from "../character/chooser.ts";
import { rollOut } from "../character/roll-out.ts";
import { say } from "../common/format.ts";
import { Step } from "./step.ts";

export class AbilitiesStep extends Step {
  #method: Method = "typed";
  #rolls = 0;
  /** The first of two scores to be swapped. */
  #lifted: Ability | null = null;

  override applies(): boolean {
    return true;
  }

  choices(): Choices {
    const { draft } = this;
    return {
      method: (method) => this.#begin(method as Method),
      score: (ability, text) => {
        draft.scores[ability as Ability] = wholeNumber(text, 1, 25) ?? draft.scores[ability as Ability];
      },
      swap: (value) => {
        const ability = value as Ability;
        if (this.#lifted) draft.scores = swapScores(draft.scores, this.#lifted, ability);
        this.#lifted = this.#lifted ? null : ability;
      },
    };
  }

  view(): object {
    const method = this.#method;
    return {
      methods: creationMethodOf(this.draft).methods.map((id) => ({
        id,
        label: say(`Creation.Method.${id}`),
        hint: say(`Creation.MethodHint.${id}`),
        chosen: id === method,
      })),
      typed: method === "typed",
      arranged: method === "arranged",
      rolls: this.#rolls > 1 && say("Creation.rolledTimes", { count: this.#rolls }),
      scores: ABILITIES.map((id) => ({
        id,
        label: say(`Ability.${id}`),
        value: this.draft.scores[id],
        chosen: id === this.#lifted,
      })),
    };
  }

  async #begin(method: Method): Promise<void> {
    [this.#method, this.#lifted] = [method, null];
    if (method === "typed") return;
    this.draft.scores = await rollOut(rollScores(method), true);
    this.#rolls += 1;
  }
}
