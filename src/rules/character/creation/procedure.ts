import type { Method } from "../../campaign/creation/scores.ts";
import type { Procedure } from "../../core/roll.ts";
import type { Scores } from "../../model/character/requirements.ts";
import type { Alignment } from "../../model/schema/class.ts";
import type { CharacterClass } from "../../model/schema/items.ts";
import type { RaceData } from "../../model/schema/race.ts";

export interface Career {
  scores: Scores;
  classes: CharacterClass[];
}

/** A way of making characters. */
export interface Creation {
  methods: readonly Method[];
  alignments: readonly Alignment[];
  /** The first Hit Die counts as its highest face, whatever the player chooses. */
  fullFirstDie: boolean;
  /** The dice for starting money, and the gold pieces that each pip is worth. */
  gold(classes: CharacterClass[]): { dice: string; each: number };
  /** The scores of a random character, and which of the careers that are open it takes up. */
  atRandom(race: RaceData, careers: CharacterClass[][]): Procedure<Career>;
  /** The packs that hold its catalog. */
  packs: string[];
}
