// A fight that has begun, with the short words that tests of morale need.
import { checksDue } from "../../src/rules/round/morale.ts";
import { Draft } from "../../src/rules/state/draft.ts";
import { ally, foe, Skirmish } from "../rules/fight.ts";

/** `orc1`, `orc2` and so on. */
export const orcs = (count, more = {}) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`orc${index + 1}`, foe([index, 5], [], more)]));

export class Rout extends Skirmish {
  constructor(creatures, settings = {}) {
    super({ hero: ally([0, 0]), ...creatures }, settings);
    this.do({ command: "start" });
  }

  kill = (...who) => this.do({ command: "damage", who, formula: "99" });
  morale = (dice, more = {}) => this.do({ command: "morale", side: "foes", ...more }, dice);
  due = () => checksDue(new Draft(this.view())).map(({ group, setbacks }) => [group.side, ...setbacks].join(" "));
  fleeing = () => Object.keys(this.creatures).filter((who) => this.conditions(who).includes("fleeing"));
}
