import { bandsOf, type Band } from "../resolve/checks/morale-losses.ts";
import type { Fighter } from "../round/roster.ts";
import type { World } from "../state/draft.ts";
import type { Fight } from "../state/fight.ts";
import { moraleOf } from "./lookup.ts";
import { canBreak } from "./nerve.ts";
import type { Setback } from "./procedure.ts";

const SUFFERED: Record<Setback, (band: Band, fight: Fight) => boolean> = {
  firstLoss: ({ losses }) => losses > 0,
  half: ({ size, losses, members: [alone] }) =>
    size === 1 && alone ? alone.creature.sheet.hp.value * 2 <= alone.creature.sheet.hp.max : losses * 2 >= size,
  leader: ({ side, leader }, { morale }) => morale.lost[leader] === side,
};

/** The setbacks that the side has neither rolled for nor had dismissed. */
export function setbacksOf(world: World, fight: Fight, band: Band): Setback[] {
  return moraleOf(world.options).setbacks.filter(
    (setback) => !fight.morale.answered[`${band.side}-${setback}`] && SUFFERED[setback](band, fight),
  );
}

export function waverers(world: World, { standing }: Band): Fighter[] {
  return standing.filter(({ creature }) => canBreak(world, creature));
}

/** The sides that owe a check. One with nobody to roll, or nobody left to run from, owes none. */
export function checksDue(world: World): { band: Band; setbacks: Setback[] }[] {
  const { fight } = world;
  if (!fight || fight.phase === "muster") return [];
  const bands = bandsOf(world, fight);
  return bands.flatMap((band) => {
    const setbacks = setbacksOf(world, fight, band);
    const opposed = bands.some(({ side, standing }) => standing[0] && fight.sides[band.side]?.enemies.includes(side));
    return setbacks.length > 0 && opposed && waverers(world, band).length > 0 ? [{ band, setbacks }] : [];
  });
}
