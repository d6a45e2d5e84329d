import type { Limit } from "../campaign/levels/limits.ts";
import type { Training } from "../model/advancement/training.ts";
import type { Boon } from "../model/schema/boons.ts";
import type { Purse } from "../model/schema/coins.ts";
import type { Proficiency, Spell } from "../model/schema/items.ts";

/** A nonweapon proficiency to be learned, as its entry in a pack describes it. */
export type Lesson = Pick<Proficiency, "name" | "img" | "description" | "ability" | "modifier" | "slots" | "groups">;

interface Choices extends Partial<Omit<Training, "proficiencies">> {
  who: string;
  /** The id of one of the character's class items. */
  item: string;
  proficiencies?: Lesson[];
  /** The spell that a specialist gains with a new spell level, as `item.toRules()` gives it. */
  spell?: Spell;
}

export interface CharacterRequests {
  /** `level` is the one being reached, so that a second click gains nothing. */
  levelUp: Choices & { level?: number };
  /** Gives up the present class for one that the character holds at level 0. */
  dualClass: Choices;
  /** `talent` is the place, from 0, of one that is still open in the character's list. */
  chooseTalent: { who: string; talent: number; boon: Boon };
  takeLevelBack: { who: string };
  /** Takes away whatever the character has beyond these limits. */
  applyLimits: { who: string; limits: Limit[] };
  /** Hands over an item, all of it unless `quantity` says otherwise, or coins, or both. */
  give: { who: string; target: string; item?: string; quantity?: number; coins?: Partial<Purse> };
  changeGrip: { who: string; item: string };
}
