import { preparedMinorMagic } from "../../rules/campaign/memorization/study.ts";
import { spellPools } from "../../rules/model/character/spell-slots.ts";
import type { ActorData } from "../../rules/model/schema/actor.ts";
import { castingMethodOf } from "../../rules/resolve/casting/casting-methods.ts";
import { say } from "../common/format.ts";

/** Which of the buttons above its spells a creature has a use for. */
export function spellTools(actorData: ActorData): object {
  const casts = actorData.type === "character" && spellPools(actorData).length > 0;
  const studies = casts && castingMethodOf(actorData.options).memorizes;
  return {
    open: casts && say(studies ? "Memory.open" : "Memory.learnSpells"),
    yesterday: studies && actorData.lastMemorized.length > 0,
    hotbar: preparedMinorMagic(actorData).length > 0,
  };
}
