import { rollScores } from "../../campaign/creation/scores.ts";
import { THREE_ALIGNMENTS } from "../../model/schema/class.ts";
import type { CharacterClass } from "../../model/schema/items.ts";
import { pick } from "./pick.ts";
import type { Creation } from "./procedure.ts";

/** The Shadowdark-style way: the scores as they fall, three alignments, a full first Hit Die and 2d6 × 5 gp. */
export const IN_ORDER: Creation = {
  methods: ["untilGifted", "typed"],
  alignments: THREE_ALIGNMENTS,
  fullFirstDie: true,
  gold: () => ({ dice: "2d6", each: 5 }),
  *atRandom(_race, careers) {
    // The scores cannot be moved, so the class follows them.
    const scores = yield* rollScores("untilGifted");
    const aptitude = (classes: CharacterClass[]): number =>
      Math.max(0, ...classes.flatMap(({ primeRequisites }) => primeRequisites.map((ability) => scores[ability])));
    const best = Math.max(...careers.map(aptitude));
    return { scores, classes: (yield* pick(careers.filter((each) => aptitude(each) === best))) ?? [] };
  },
  packs: ["crawler-characters", "crawler-gear", "wizard-spells", "priest-spells"],
};
