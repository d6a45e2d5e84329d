import type { CreationContext } from "../../rules/campaign/creation/build.ts";
import type { CharacterDraft } from "../../rules/campaign/creation/character-draft.ts";
import type { Choices } from "../character/chooser.ts";

/** One page of character creation. Its choices change the draft in place. */
export abstract class Step {
  constructor(
    protected readonly draft: CharacterDraft,
    protected readonly creationContext: CreationContext,
  ) {}

  /** Whether the page has anything to offer the draft as it stands. */
  applies(): boolean {
    return this.draft.classes.length > 0;
  }

  /** Whether it is not even listed. */
  isLeftOut(): boolean {
    return false;
  }

  abstract choices(): Choices;
  abstract view(): object;
}
