import type { Requests } from "../commands/requests.ts";
import { part } from "../core/parts.ts";
import { refuse } from "../core/refusal.ts";
import type { Procedure } from "../core/roll.ts";
import { conditionEffect } from "../model/schema/effect.ts";
import { bandsOf, canBreak, type Band } from "../resolve/checks/morale-losses.ts";
import { moraleOf, type Setback } from "../resolve/checks/morale-methods.ts";
import { MORALE_FACTORS } from "../resolve/checks/morale-modifiers.ts";
import { begunFight, fighters, fightOf, sideOf, type Fighter } from "../state/combatants.ts";
import type { World } from "../state/draft.ts";
import { addEffect } from "../state/effects.ts";
import type { Fight } from "../state/fight.ts";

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

export function* morale(world: World, request: Requests["morale"]): Procedure {
  const { side, dismiss, unprompted, factors = [], modifier = 0 } = request;
  const fight = begunFight(world);
  const band = bandsOf(world, fight).find((each) => each.side === side) ?? refuse("noSide", { side });
  const setbacks = setbacksOf(world, fight, band);
  if (setbacks.length === 0 && !unprompted) refuse("noMoraleDue");
  world.title = { key: "morale" };
  for (const setback of setbacks) fight.morale.answered[`${side}-${setback}`] = true;
  if (dismiss) {
    world.note("moraleDismissed", { gmOnly: true });
    return;
  }

  const wavering = waverers(world, band);
  if (wavering.length === 0) refuse("nobodyBreaks");
  const procedure = moraleOf(world.options);
  const given = [...[...new Set(factors)].map((each) => part(each, MORALE_FACTORS[each])), part("situation", modifier)];
  const spokesman = procedure.spokesman(band, wavering);
  if (spokesman) world.note("checksForAll", { who: spokesman.creature.id });
  const broken = [];
  for (const fighter of spokesman ? [spokesman] : wavering) {
    const { creature } = fighter;
    const holds = yield* procedure.holds(world, creature, [...procedure.modifiers(world, band, creature), ...given]);
    if (!holds) broken.push(...(spokesman ? wavering : [fighter]));
  }
  // Nobody runs until all have rolled, so that the order of the rolls changes nothing.
  for (const { creature } of broken) {
    addEffect(world, creature, conditionEffect(["fleeing"]));
    world.note("flees", { who: creature.id, tone: "bad" });
  }
  const round = `${side}-${fight.elapsed}`;
  fight.morale.checks[round] = (fight.morale.checks[round] ?? 0) + 1;
}

export function appointLeader(world: World, { side, leader }: Requests["appointLeader"]): void {
  const fight = fightOf(world);
  sideOf(fight, side);
  const chosen = fighters(world).find(({ member }) => member.creature === leader && member.side === side);
  if (leader !== null && !chosen) refuse("notOnSide");
  world.title = { key: "sides" };
  fight.morale.leaders[side] = chosen?.id ?? "";
}
