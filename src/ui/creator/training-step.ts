import { untrained } from "../../rules/campaign/creation/build.ts";
import { entriesOf } from "../../rules/campaign/creation/catalog.ts";
import type { Choices } from "../character/chooser.ts";
import { TrainingPicker } from "../character/training.ts";
import { Step } from "./step.ts";

export class TrainingStep extends Step {
  /** For a class with no slots or points to spend. */
  override isLeftOut(): boolean {
    return this.applies()
      ? !this.#picker().view()
      : entriesOf(this.creationContext.catalog, "proficiency").length === 0;
  }

  choices(): Choices {
    return this.#picker().choices();
  }

  view(): object {
    return this.#picker().view() ?? {};
  }

  #picker(): TrainingPicker {
    const { draft, creationContext } = this;
    return new TrainingPicker(untrained(draft, creationContext), draft.training, creationContext.catalog, draft.waived);
  }
}
