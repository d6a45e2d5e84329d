import { part, total, type Part } from "../core/parts.ts";
import type { Sheet } from "../model/schema/actor.ts";
import type { Trait } from "../model/schema/effect.ts";

/** In tenths: nothing shrinks to less than one. */
const MOST_SHRUNK = -9;

/** A blow's dice gain or lose a tenth for each caster level of a change of size, rounded up. The two changes offset. */
export function sizeParts({ effects }: Sheet, rolled: number): Part[] {
  const levelOf = (trait: Trait): number =>
    Math.max(0, ...Object.values(effects).map(({ system }) => (system.adds.includes(trait) ? system.level : 0)));
  const tenths = Math.max(levelOf("enlarged") - levelOf("reduced"), MOST_SHRUNK);
  return total([part("size", Math.ceil((rolled * tenths) / 10))]).parts;
}
