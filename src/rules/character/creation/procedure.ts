import type { CharacterClass } from "../../creature/items.ts";
import type { Procedure } from "../../dice/roll.ts";
import type { Alignment } from "../class-data.ts";
import type { RaceData } from "../races.ts";
import type { Scores } from "../requirements.ts";
import type { Method } from "./scores.ts";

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
