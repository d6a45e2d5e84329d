import { rollFormula, type Procedure } from "../core/roll.ts";
import type { Size } from "../model/schema/items.ts";
import { hasTrait } from "../model/statistics/conditions.ts";
import { sizeOf } from "../model/statistics/statistics.ts";
import type { Aim } from "../resolve/attacks/aim.ts";
import { canReach } from "../resolve/turn/reach.ts";
import type { Creature, World } from "../state/draft.ts";
import { areEnemies } from "../state/fight.ts";
import { plainSum } from "../state/report.ts";
import { asMet } from "../state/ties.ts";

/** The faces of the die that each size takes up. */
const SHARES: Record<Size, number> = { tiny: 1, small: 1, medium: 2, large: 3, huge: 4, gargantuan: 6 };

/** The target, the standing foes beside it, their foes in turn, and so on. The shooter is not among them. */
function meleeAround(world: World, { attacker, target }: Aim): Creature[] {
  const { fight } = world;
  if (!fight || !target.place) return [target];
  const standing = Object.values(fight.members)
    .flatMap(({ creature }) => world.find(creature) ?? [])
    .filter((each) => each.place && each !== attacker && !hasTrait(asMet(world, each), "helpless"));
  const engaged = (a: Creature, b: Creature): boolean => {
    const [first, second] = [world.member(a.id), world.member(b.id)];
    return first !== null && second !== null && areEnemies(fight, first, second) && canReach(world, a, b);
  };
  const melee = new Set([target]);
  for (const one of melee) for (const other of standing) if (engaged(one, other)) melee.add(other);
  return [...melee];
}

/** A shot into a melee falls on anyone in it, the larger the likelier. The GM's override picks its mark. */
export function* strayShot(world: World, aimed: Aim): Procedure<Aim> {
  const melee = world.options.randomTargets && aimed.blow.missile && !world.override ? meleeAround(world, aimed) : [];
  if (melee.length < 2) return aimed;
  const lots = melee.flatMap((each) => Array<Creature>(SHARES[sizeOf(each.sheet)]).fill(each));
  const rolled = yield* rollFormula({ count: 1, faces: lots.length, plus: 0 });
  const target = lots[rolled.value - 1] ?? aimed.target;
  const data = { first: lots.indexOf(target) + 1, last: lots.lastIndexOf(target) + 1 };
  const sum = plainSum(rolled);
  world.note("intoMelee", { who: aimed.attacker.id, target: target.id, data, sum });
  return { ...aimed, target };
}
