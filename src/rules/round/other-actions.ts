import type { Requests } from "../commands/requests.ts";
import type { Circumstance } from "../core/advantage.ts";
import { refusal, refuse } from "../core/refusal.ts";
import type { Procedure } from "../core/roll.ts";
import { positionOf } from "../core/space.ts";
import { readyWeapons } from "../model/inventory/equipment.ts";
import { conditionEffect } from "../model/schema/effect.ts";
import { hasCondition, hasTrait } from "../model/statistics/conditions.ts";
import { lengths, share } from "../model/statistics/distances.ts";
import { isFocus } from "../resolve/casting/focus.ts";
import { rollOwnCheck, rollSave } from "../resolve/checks/rolls.ts";
import { tend } from "../resolve/damage/vitality.ts";
import { spendAction, spendInteraction, takeTurn, upholdAble } from "../resolve/turn/action.ts";
import { allowance, trailTo, turnRate } from "../resolve/turn/allowance.ts";
import { canReach } from "../resolve/turn/reach.ts";
import type { Creature, World } from "../state/draft.ts";
import { addEffect, removeCondition } from "../state/effects.ts";
import type { Member, Readied } from "../state/fight.ts";
import { asCountOpened } from "../state/ties.ts";

const HELP_ROUNDS = 10;

function beside(world: World, helper: Creature, id: string): Creature {
  const other = world.creature(id);
  if (other.id === helper.id) refuse("targetIsSelf");
  world.uphold(canReach(world, helper, other) ? null : refusal("outOfReach"));
  return other;
}

/** A spell held by focus takes no action to keep up. */
export function isSustaining(world: World, id: string): boolean {
  const upkept = (name: string): boolean => !isFocus(world.creature(id).sheet, name);
  const isOwn = (source: string): boolean => world.find(source)?.actor === world.creature(id).actor;
  const zones = Object.values(world.zones);
  if (zones.some(({ caster, source }) => source.activity.effect.sustained && isOwn(caster) && upkept(source.name)))
    return true;
  const effects = world.opened().flatMap(({ sheet }) => Object.values(sheet.effects));
  return effects.some(({ name, system }) => system.sustained && isOwn(system.source) && upkept(name));
}

function reload({ sheet }: Creature): void {
  const weapon = readyWeapons(sheet).find(({ missile }) => missile.reloads > 0) ?? refuse("nothingToReload");
  weapon.missile.reloads -= 1;
}

/** A character breaks a hold with a Strength check, and a monster with a save against paralysis. */
function* escape(world: World, creature: Creature): Procedure {
  const { sheet } = creature;
  if (!hasCondition(asCountOpened(world, creature), "grappled")) refuse("notGrappled");
  const test = { kind: "escape" } as const;
  const helped = removeCondition(world, creature, "helped");
  const circumstances: Circumstance[] = helped ? [{ edge: "advantage", cause: "aided" }] : [];
  const free =
    sheet.type === "character"
      ? yield* rollOwnCheck(world, creature, { kind: "ability", ability: "str" }, { test, circumstances })
      : (yield* rollSave(world, creature, { save: "death", test, circumstances })).success;
  if (free && removeCondition(world, creature, "grappled"))
    world.note("conditionEnds", { who: creature.id, conditions: ["grappled"] });
}

function hold(member: Member | null, readied: Readied): void {
  (member ?? refuse("notInFight")).readied = readied;
}

export function* act(world: World, request: Requests["act"]): Procedure {
  const { who, action } = request;
  const creature = world.creature(who);
  const member = world.member(who);
  world.title = { key: "act", who };
  if (action !== "interact") spendAction(world, creature, action);
  world.note(`act.${action}`, { who, target: "target" in request ? request.target : undefined });

  switch (request.action) {
    case "interact": {
      const paying = takeTurn(world, creature);
      upholdAble(world, creature);
      if (paying) spendInteraction(world, creature, paying);
      break;
    }
    case "withdraw":
      if (!member) refuse("notInFight");
      world.uphold(member.turn.provoked ? refusal("alreadyProvoked") : null);
      member.turn.action = action;
      break;
    case "parry":
      (member ?? refuse("notInFight")).stance = "parrying";
      break;
    case "set":
      world.uphold(readyWeapons(creature.sheet).some(({ sets }) => sets) ? null : refusal("cannotSet"));
      hold(member, { deed: "attack", trigger: "", set: true });
      break;
    case "ready":
      hold(member, { deed: request.deed, trigger: request.trigger, set: false });
      break;
    case "sustain":
      if (!isSustaining(world, who)) refuse("nothingToSustain");
      break;
    case "tend":
      yield* tend(world, creature, beside(world, creature, request.target));
      break;
    case "help": {
      const endsAt = world.clock.time + HELP_ROUNDS * world.options.roundSeconds;
      addEffect(world, beside(world, creature, request.target), conditionEffect(["helped"], { source: who, endsAt }));
      break;
    }
    case "reload":
      reload(creature);
      break;
    case "escape":
      yield* escape(world, creature);
      break;
    case "other":
  }
}

/** §4.5: standing costs half the current Movement Rate. */
export function stand(world: World, { who }: Requests["stand"]): void {
  const creature = world.creature(who);
  const member = takeTurn(world, creature);
  const sheet = asCountOpened(world, creature);
  if (!hasCondition(sheet, "prone")) refuse("notProne");
  world.uphold(hasTrait(sheet, "noMovement") ? refusal("cannotMove") : null);
  if (member) {
    const { turn } = member;
    const rate = turnRate(sheet, turn, "walk");
    const [cost, left] = [share(rate, 2), Math.max(allowance(sheet, member, rate, world.options) - turn.moved, 0)];
    if (cost > left || rate === 0) refuse("cannotStand", lengths(world.options, { cost, left }));
    // It goes on the path as a step on the spot, so that the next square is not taken for the turn's first.
    const here = creature.place && positionOf(creature.place.space);
    if (here) turn.path = [...trailTo(turn, here), here];
    turn.moved += cost;
  }
  world.title = { key: "act", who };
  removeCondition(world, creature, "prone");
  world.note("stands", { who });
}
