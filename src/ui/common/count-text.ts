import type { RuleOptions } from "../../rules/core/options.ts";
import { total, type Part } from "../../rules/core/parts.ts";
import { isPhase, plainCounts, scoreOf, stageAt, type Count } from "../../rules/resolve/turn/order-of-play.ts";
import { END_OF_ROUND, type CombatantState, type Fight } from "../../rules/state/fight.ts";
import { numberText, partName, say } from "./format.ts";

/** How one method for initiative puts its counts into words. */
interface Wording {
  /** `place` counts only what the viewer can see. */
  heading(count: number, place: number): string;
  /** The parts are those that the viewer may see. */
  sum(count: Count, combatant: CombatantState, fight: Fight): string;
  /** The counts for the GM to choose from, where their numbers mean nothing at the table. */
  choices?: () => number[];
}

/** "9 = 4 + Long Sword 5". */
function equation(value: number, die: number, parts: Part[]): string {
  const words = parts.map((each) => `${each.value < 0 ? "−" : "+"} ${partName(each)} ${Math.abs(each.value)}`);
  return [numberText(value), "=", die, ...words].join(" ");
}

export function working(die: number, parts: Part[]): string {
  return parts.length > 0 ? equation(die + total(parts).value, die, parts) : say("Order.phases.die", { die });
}

const sides: Wording = {
  heading: (count) => say("Tracker.count", { count: numberText(count) }),
  sum: ({ value, die, parts }) =>
    equation(value, die, parts) + (parts.length > 0 ? "" : ` ${say("Tracker.nothingAdded")}`),
};

function whyThisPhase({ value }: Count, { turn: { initiative } }: CombatantState): string {
  if (initiative?.correction) return say("Order.phases.moved");
  if (initiative?.lag) return say("Order.phases.lag", { lag: initiative.lag });
  return say(initiative?.own.label === "spell" ? "Order.phases.spell" : `Order.phases.why.${stageAt(value).stage}`);
}

const phases: Wording = {
  heading(count) {
    const { stage, score } = stageAt(count);
    const key = !isPhase(stage) ? "headingOutside" : Number.isInteger(count) ? "heading" : "headingLate";
    return say(`Order.phases.${key}`, { score, stage: say(`Stage.${stage}`) });
  },
  sum: (count, combatant) =>
    say("Order.phases.sum", { working: working(count.die, count.parts), why: whyThisPhase(count, combatant) }),
  choices: plainCounts,
};

const individual: Wording = {
  heading: (_count, place) => say("Order.individual.heading", { count: place }),
  sum({ value, die, parts }, combatant, { members }) {
    if (die === 0) return say("Order.individual.late");
    const beaten = Object.values(members).some((other) => scoreOf(other) > scoreOf(combatant));
    const why = say(`Order.individual.${value > 1 ? "next" : beaten ? "moved" : "highest"}`);
    return say("Order.individual.sum", { working: working(die, parts), why });
  },
};

export function wordingOf(options: RuleOptions): Wording {
  return { sides, phases, individual }[options.initiative];
}

export function countHeading(options: RuleOptions, count: number, place = count): string {
  return count === END_OF_ROUND ? say("Tracker.last") : wordingOf(options).heading(count, place);
}
