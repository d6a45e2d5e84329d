import { pick } from "../../character/creation/pick.ts";
import type { Creation } from "../../character/creation/procedure.ts";
import { averageRoll } from "../../core/formula.ts";
import { formulaOf } from "../../core/roll.ts";
import { ALIGNMENTS } from "../../model/schema/class.ts";
import type { CharacterClass } from "../../model/schema/items.ts";
import { fitScores, rollScores } from "./scores.ts";

/** The second edition's way: a choice of methods, nine alignments, and money by class. */
export const BY_METHODS: Creation = {
  methods: ["inOrder", "dropLowest", "arranged", "typed"],
  alignments: ALIGNMENTS,
  fullFirstDie: false,
  gold(classes) {
    // A multiclass character rolls for its richest class.
    const [dice = ""] = classes
      .flatMap(({ gold }) => gold || [])
      .sort((a, b) => averageRoll(formulaOf(b)) - averageRoll(formulaOf(a)));
    return { dice, each: 10 };
  },
  *atRandom(race, careers) {
    // By group first, or eight kinds of specialist would make half of all humans wizards.
    const kindOf = ([first, second]: CharacterClass[]): string | undefined => (second ? "multiclass" : first?.group);
    const kind = yield* pick([...new Set(careers.map(kindOf))]);
    const classes = (yield* pick(careers.filter((each) => kindOf(each) === kind))) ?? [];
    return { classes, scores: fitScores(yield* rollScores("arranged"), race, classes) };
  },
  packs: ["weapons", "proficiencies", "races", "classes", "armor", "gear", "wizard-spells"],
};
