import { netEdge, type Circumstance } from "../../core/advantage.ts";
import type { RuleOptions } from "../../core/options.ts";
import { total, type Part } from "../../core/parts.ts";
import { rollDice, type Rule } from "../../core/roll.ts";
import type { CreatureInFight } from "../../state/combatants.ts";
import type { Creature, Draft } from "../../state/draft.ts";
import { checkAgainst, DIFFICULTIES } from "./against.ts";
import { strongest, type MoraleGroup } from "./morale-losses.ts";
import { knownModifiers } from "./morale-modifiers.ts";
import { ratingOf } from "./morale-rating.ts";

export type MoraleTrigger = "firstLoss" | "half" | "leader";

interface MoraleMethod {
  /** What a check has to reach, where it does not go under the creature's rating. */
  dc?: number;
  /** What calls for a check. */
  setbacks: MoraleTrigger[];
  /** The modifiers that the fight itself shows. */
  modifiers(draft: Draft, group: MoraleGroup, creature: Creature): Part[];
  /** The one whose check stands for all of these, where they do not each make their own. */
  spokesman(group: MoraleGroup, due: CreatureInFight[]): CreatureInFight | undefined;
  /** Rolls one check, in which a positive part helps. */
  holds(draft: Draft, creature: Creature, parts: Part[], circumstances?: Circumstance[]): Rule<boolean>;
}

/** Each creature holds on 2d10 at or under its rating. */
const BY_RATING: MoraleMethod = {
  setbacks: ["firstLoss", "half", "leader"],
  modifiers: knownModifiers,
  spokesman: () => undefined,
  *holds(draft, creature, parts, circumstances = []) {
    const edge = netEdge(circumstances);
    const faces: number[] = [];
    while (faces.length < (edge ? 2 : 1)) faces.push((yield* rollDice(2, 10)).reduce((a, b) => a + b));
    const kept = edge === "disadvantage" ? Math.max(...faces) : Math.min(...faces);
    const needed = total([...ratingOf(draft, creature), ...parts]);
    const success = kept <= needed.value;
    draft.lines.push({
      kind: "test",
      who: creature.id,
      test: { kind: "morale" },
      die: { faces, kept, edge, circumstances },
      bonus: total([]),
      needed,
      under: true,
      success,
    });
    return success;
  },
};

/** This many left to roll make a large group. */
const LARGE_GROUP = 4;

/** A Wisdom check at half strength. */
const BY_DIFFICULTY: MoraleMethod = {
  dc: DIFFICULTIES.hard,
  setbacks: ["half"],
  modifiers: () => [],
  spokesman: ({ leader }, due) =>
    due.length < LARGE_GROUP ? undefined : (due.find(({ id }) => id === leader) ?? strongest(due)),
  *holds(draft, creature, parts, circumstances) {
    const loyalty = ratingOf(draft, creature).filter(({ label }) => label !== "base");
    const options = { test: { kind: "morale" } as const, parts: [...loyalty, ...parts], circumstances };
    return (yield* checkAgainst(draft, creature, "wis", DIFFICULTIES.hard, options)).success;
  },
};

const METHODS: Record<RuleOptions["morale"], MoraleMethod> = { rating: BY_RATING, difficulty: BY_DIFFICULTY };

export function moraleMethodOf({ morale }: RuleOptions): MoraleMethod {
  return METHODS[morale];
}
