import { preparedMinorMagic } from "../../../rules/campaign/memorization/study.ts";
import { spellPools } from "../../../rules/model/character/spell-slots.ts";
import type { Sheet } from "../../../rules/model/schema/actor.ts";
import { castingOf } from "../../../rules/resolve/casting/casting-methods.ts";
import { say } from "../../format.ts";

/** Which of the buttons above its spells a creature has a use for. */
export function spellTools(sheet: Sheet): object {
  const casts = sheet.type === "character" && spellPools(sheet).length > 0;
  const studies = casts && castingOf(sheet.options).memorizes;
  return {
    open: casts && say(studies ? "Memory.open" : "Memory.learnSpells"),
    yesterday: studies && sheet.lastMemorized.length > 0,
    hotbar: preparedMinorMagic(sheet).length > 0,
  };
}
