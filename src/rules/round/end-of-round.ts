import { formulaOf, rollFormula, type Procedure } from "../core/roll.ts";
import { DAMAGE_TYPES } from "../model/schema/items.ts";
import { hasCondition } from "../model/statistics/conditions.ts";
import { regrowth } from "../resolve/damage/ailments.ts";
import { dealDamage, restore } from "../resolve/damage/damage.ts";
import { bleed } from "../resolve/damage/vitality.ts";
import { resolveLingering } from "../resolve/magic/activity.ts";
import { castableSpells } from "../resolve/magic/cast.ts";
import { orderingOf } from "../resolve/turn/order-of-play.ts";
import { fighters } from "../state/combatants.ts";
import type { Creature, World } from "../state/draft.ts";
import { expireEffects } from "../state/effects.ts";
import { forgetOrder, newTurn, type Fight, type Member } from "../state/fight.ts";
import { enterPhase } from "./advance.ts";
import { passForBystanders } from "./bystanders.ts";
import { recoverFromSurprise } from "./surprise.ts";

function* sufferOngoing(world: World, creature: Creature, when: "start" | "end"): Procedure {
  for (const { name, system } of Object.values(creature.sheet.effects)) {
    const { formula, damageType, atStart } = system.ongoing;
    if (when !== (atStart ? "start" : "end")) continue;
    if (!formula || system.startedAt === world.clock.time || hasCondition(creature.sheet, "dead")) continue;
    world.note("ongoing", { who: creature.id, data: { name }, secret: ["name"] });
    const rolled = yield* rollFormula(formulaOf(formula));
    const types = DAMAGE_TYPES.filter((type) => type === damageType);
    yield* dealDamage(world, creature, { amount: Math.max(rolled.value, 0), types }, { dice: [rolled] });
  }
}

function regenerate(world: World, creature: Creature): void {
  const amount = regrowth(creature.sheet);
  if (amount <= 0) return;
  world.note("regenerates", { who: creature.id });
  restore(world, creature, amount, { dice: [] });
}

/** §4.1: a new turn, with the reaction refreshed. Only a casting of several rounds carries over. */
function refresh(member: Member): void {
  const { declaration } = member.turn;
  member.turn = newTurn();
  if (declaration?.state === "pending" && declaration.roundsLeft > 0) {
    member.turn.declaration = { ...declaration, roundsLeft: declaration.roundsLeft - 1 };
  }
}

/** §6.3: a spell is open to interruption from the start of the round, so one declared after this damage would be lost. */
function* startOfRound(world: World, creature: Creature): Procedure {
  const before = creature.sheet.hp.value;
  yield* sufferOngoing(world, creature, "start");
  const turn = world.member(creature.id)?.turn;
  if (!turn || creature.sheet.hp.value >= before || castableSpells(creature.sheet).length === 0) return;
  if (!orderingOf(world.options).declares) return;
  Object.assign(turn, { hurtAtStart: true, passed: true });
  world.note("tooHurtToCast", { who: creature.id });
}

export function* endOfRound(world: World, fight: Fight): Procedure {
  Object.assign(fight, { count: null, group: null });
  yield* enterPhase(fight, "declare", fight.round + 1);
  world.urgent = true;
  if (world.lines.length === 0) world.title = { key: "endOfRound" };

  yield* resolveLingering(world);
  const all = fighters(world);
  // Linked tokens of one actor share its wounds, and must not suffer them twice.
  const bodies = [...new Map(all.map(({ creature }) => [creature.actor, creature])).values()];
  for (const creature of bodies) {
    yield* sufferOngoing(world, creature, "end");
    regenerate(world, creature);
    bleed(world, creature);
  }
  world.unpromptedFrom = Math.min(world.unpromptedFrom, world.lines.length);
  const fresh = world.clock.passRound(world.options.roundSeconds);
  for (const creature of bodies) {
    recoverFromSurprise(world, creature);
    expireEffects(world, creature);
  }
  yield* passForBystanders(world, bodies, fresh);
  const ordering = orderingOf(fight.rules);
  world.adoptRules(fight);
  if (orderingOf(fight.rules) !== ordering) forgetOrder(fight);
  for (const { member } of all) refresh(member);
  for (const side of Object.values(fight.sides)) Object.assign(side, { die: null, surprise: null });
  fight.elapsed += 1;
  for (const creature of bodies) yield* startOfRound(world, creature);
}
