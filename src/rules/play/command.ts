import type { Procedure } from "../core/roll.ts";
import type { Shape } from "../core/schemas.ts";
import type { World } from "../state/draft.ts";

/** All that there is to know about one command. Each subject lists its own in a `commands.ts`. */
export interface Command<Details> {
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- a rule that needs no dice is a plain function
  rule: (world: World, request: Details) => Procedure | void;
  shape: Shape;
  /** The further fields that each `action` needs. */
  byAction?: Record<string, Shape>;
  /** Names a field that has the right shape and still cannot be played. */
  fault?: (request: Details) => string | null;
  gmOnly?: true;
  /** Its card is everyone's business, so a private roll mode does not hide it. */
  forAll?: true;
  /** It reports a fact, which stays true if the round has moved on. */
  timeless?: true;
  /** It acts for all the members of its `party`, and so belongs to any fight that they are in. */
  wholeParty?: true;
}

export type Commands<Requests> = { [Name in keyof Requests]: Command<Requests[Name]> };
