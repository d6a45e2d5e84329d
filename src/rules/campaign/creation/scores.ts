import { clamp, sum } from "../../core/numbers.ts";
import { rollDice, type Rule } from "../../core/roll.ts";
import { leastScore, type Scores } from "../../model/character/requirements.ts";
import { ABILITIES, eachAbility, type Ability } from "../../model/schema/abilities.ts";
import type { CharacterClass } from "../../model/schema/items.ts";
import type { RaceData } from "../../model/schema/race.ts";

/** 3d6 in order; the same until one score is high; 4d6 without the lowest; the same, then arranged; or typed in. */
export type Method = "inOrder" | "untilGifted" | "dropLowest" | "arranged" | "typed";

const GIFTED = 14;

export function* rollScores(method: Exclude<Method, "typed">): Rule<Scores> {
  const scores = eachAbility(() => 0);
  if (method === "untilGifted") {
    while (Math.max(...Object.values(scores)) < GIFTED) Object.assign(scores, yield* rollScores("inOrder"));
    return scores;
  }
  for (const ability of ABILITIES) {
    const faces = yield* rollDice(method === "inOrder" ? 3 : 4, 6);
    scores[ability] = sum(faces.toSorted((a, b) => b - a).slice(0, 3));
  }
  return scores;
}

export function swapScores(scores: Scores, a: Ability, b: Ability): Scores {
  return { ...scores, [a]: scores[b], [b]: scores[a] };
}

/** Puts the best scores where the classes want them, then moves any that still breaks a limit up or down to it. */
export function fitScores(rolled: Scores, race: RaceData, classes: CharacterClass[]): Scores {
  const least = (ability: Ability): number =>
    Math.max(race.minimums[ability], leastScore(classes, ability) - race.adjustments[ability]);
  const isPrime = (ability: Ability): boolean =>
    classes.some(({ primeRequisites }) => primeRequisites.includes(ability));
  const need = (ability: Ability): number => Math.max(least(ability), isPrime(ability) ? 16 : 0);
  const order = ABILITIES.toSorted((a, b) => need(b) - need(a));
  const best = Object.values(rolled).sort((a, b) => b - a);
  return eachAbility((ability) => clamp(best[order.indexOf(ability)] ?? 0, least(ability), race.maximums[ability]));
}
