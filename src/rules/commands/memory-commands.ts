import { learnSpell } from "../campaign/memorization/learn.ts";
import { deleteLoadout, saveLoadout } from "../campaign/memorization/loadouts.ts";
import { memorize, type MemorizeRequest } from "../campaign/memorization/memorize.ts";
import { isData } from "../core/changes.ts";
import { listOf, name, oneOf, shaped, text, whole, type FieldTest, type Shape } from "../core/schemas.ts";
import { SPELL_LISTS, type Spell } from "../model/schema/items.ts";
import type { Loadout } from "../model/schema/spellcasting.ts";
import type { Commands } from "./registry.ts";
import type { CreatureId } from "./requests.ts";

export interface MemoryRequests {
  memorize: MemorizeRequest;
  saveLoadout: { who: CreatureId } & Loadout;
  deleteLoadout: { who: CreatureId; name: string };
  /** `spell` is as `item.toRules()` gives it. */
  learnSpell: { who: CreatureId; spell: Spell };
}

const wanted = listOf(shaped({ list: oneOf(SPELL_LISTS), name, copies: whole(1, 99), "item?": text }));

/** Only what these rules read. The data model checks the rest when the item is made. */
const SPELL: Shape = {
  type: oneOf(["spell"]),
  name,
  list: oneOf(SPELL_LISTS),
  level: whole(0, 9),
  school: text,
  sphere: text,
  reverse: text,
  activity: isData,
};
export const spell: FieldTest = (value) =>
  isData(value) && Object.entries(SPELL).every(([key, test]) => test(value[key]));

export const MEMORY_COMMANDS: Commands<MemoryRequests> = {
  memorize: { rule: memorize, shape: { who: text, spells: wanted, "additions?": listOf(spell) } },
  saveLoadout: { rule: saveLoadout, shape: { who: text, name: text, spells: wanted } },
  deleteLoadout: { rule: deleteLoadout, shape: { who: text, name: text } },
  learnSpell: { rule: learnSpell, shape: { who: text, spell } },
};
