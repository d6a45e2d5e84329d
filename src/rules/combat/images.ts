import { rollDice, type Procedure } from "../core/roll.ts";
import type { Creature, World } from "../state/draft.ts";
import { removeEffects } from "../state/effects.ts";
import { isMet } from "../state/ties.ts";

/** A hit on a creature among its images lands on any of them alike. True if it found an image, which is then gone. */
export function* strikesAnImage(world: World, target: Creature): Procedure<boolean> {
  const effect = Object.values(target.sheet.effects).find(
    (each) => each.system.images > 0 && !each.granted && isMet(world, target, each),
  );
  if (!effect) return false;
  const { images } = effect.system;
  const [face] = yield* rollDice(1, images + 1);
  if (face === 1) {
    world.note("pastImages", { who: target.id });
    return false;
  }
  if (images > 1) effect.system.images -= 1;
  else removeEffects(world, target, (each) => each === effect);
  world.note("imageStruck", { who: target.id, data: { number: images - 1 } });
  return true;
}
