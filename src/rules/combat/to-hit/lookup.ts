import type { RuleOptions } from "../../core/options.ts";
import { MATRICES } from "../../model/statistics/to-hit.ts";
import { EVERY_TWENTY } from "./every-twenty.ts";
import type { ToHit } from "./procedure.ts";
import { TWENTY_THAT_HITS } from "./twenty-that-hits.ts";

const PROCEDURES: Record<RuleOptions["attackRoll"], ToHit> = {
  twentyThatHits: TWENTY_THAT_HITS,
  matrices: MATRICES,
  everyTwenty: EVERY_TWENTY,
};

export function toHitOf({ attackRoll }: RuleOptions): ToHit {
  return PROCEDURES[attackRoll];
}
