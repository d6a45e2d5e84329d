import { SUBSTANCES, type Substance } from "../creature/items.ts";
import { either, listOf, oneOf, text, whole, type Shape } from "../play/shapes.ts";
import { hazard, HAZARDS, type Hazard } from "./hazard.ts";
import { ATTACK_FORMS, type AttackForm } from "./item-save-table.ts";
import { itemSave } from "./item-save.ts";

export const MOST_FEET = 100_000;

export interface HazardRequests {
  /** `feet` is the height of a fall, or of a climb. */
  hazard: { who: string | string[]; hazard: Hazard; feet?: number; dc?: number };
  /** `substance` stands in for what the items are made of. */
  itemSave: { who: string; items: string[]; form: AttackForm; substance?: Substance; modifier?: number };
}

export const HAZARD_SHAPES: Record<keyof HazardRequests, Shape> = {
  hazard: {
    who: either(text, listOf(text, 1)),
    hazard: oneOf(HAZARDS),
    "feet?": whole(0, MOST_FEET),
    "dc?": whole(1, 40),
  },
  itemSave: {
    who: text,
    items: listOf(text),
    form: oneOf(ATTACK_FORMS),
    "substance?": oneOf(SUBSTANCES),
    "modifier?": whole(-100, 100),
  },
};

export const HAZARD_RULES = { hazard, itemSave };
