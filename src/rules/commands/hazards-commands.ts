import { dc, listOf, modifier, oneOf, several, text, whole } from "../core/schemas.ts";
import { SUBSTANCES, type Substance } from "../model/schema/items.ts";
import { ATTACK_FORMS, type AttackForm } from "../model/statistics/item-save-table.ts";
import { hazard, HAZARDS, type Hazard } from "../resolve/damage/hazard.ts";
import { itemSave } from "../resolve/damage/item-saves.ts";
import type { Commands } from "./registry.ts";

export const MOST_FEET = 100_000;

export interface HazardRequests {
  /** `feet` is the height of a fall, or of a climb. */
  hazard: { who: string | string[]; hazard: Hazard; feet?: number; dc?: number };
  /** `substance` stands in for what the items are made of. */
  itemSave: { who: string; items: string[]; form: AttackForm; substance?: Substance; modifier?: number };
}

export const HAZARD_COMMANDS: Commands<HazardRequests> = {
  hazard: {
    rule: hazard,
    gmOnly: true,
    shape: {
      who: several,
      hazard: oneOf(HAZARDS),
      "feet?": whole(0, MOST_FEET),
      "dc?": dc,
    },
  },
  itemSave: {
    rule: itemSave,
    gmOnly: true,
    shape: {
      who: text,
      items: listOf(text),
      form: oneOf(ATTACK_FORMS),
      "substance?": oneOf(SUBSTANCES),
      "modifier?": modifier,
    },
  },
};
