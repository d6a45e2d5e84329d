import { copy } from "../../core/changes.ts";
import { sum } from "../../core/numbers.ts";
import { part } from "../../core/parts.ts";
import { formulaOf, rollFormula, type Procedure } from "../../core/roll.ts";
import { altersBearer, lasts, scaled, type Activity } from "../../model/schema/activity.ts";
import { conditionEffect, STATS, type Effect, type FieldChange } from "../../model/schema/effect.ts";
import { grants, isImmuneTo } from "../../model/statistics/conditions.ts";
import { levelOf } from "../../model/statistics/statistics.ts";
import type { Creature, World } from "../../state/draft.ts";
import { addEffect, removeEffects } from "../../state/effects.ts";
import { isOnOpenCount } from "../../state/fight.ts";
import { plainSum } from "../../state/report.ts";
import { asMet, isDeadForGood } from "../../state/ties.ts";
import { isEnemy } from "../casting/caught.ts";
import { rollUnder } from "../checks/rolls.ts";
import { slay } from "../damage/vitality.ts";
import type { Casting } from "./targets.ts";

const LIGHT = "token.light.";

function turnHasBegun(world: World, { id }: Creature): boolean {
  const member = world.member(id);
  return member !== null && (member.turn.done || isOnOpenCount(world.fight, member));
}

function* rollAmount(formula: string): Procedure<number> {
  return formula ? Math.max((yield* rollFormula(formulaOf(formula))).value, 0) : 0;
}

function lightChanges({ light }: Activity["effect"]): FieldChange[] {
  return Object.entries(light).flatMap(([key, value]) =>
    value > 0 ? [{ key: `${LIGHT}${key}`, type: "upgrade", value }] : [],
  );
}

/** The part of an activity's effect that needs no dice. Null where there is nothing to leave on this target. */
export function effectFor(world: World, { caster, source, level }: Casting, target: Creature): Effect | null {
  const { activity } = source;
  const written = copy(activity.effect);
  const conditions = written.conditions.filter((condition) => !isImmuneTo(asMet(world, target), condition));
  // A spell that changes nothing is still worth a marker while it lasts, but one that was shrugged off is not.
  if (!(altersBearer(written) ? altersBearer({ ...written, conditions }) : lasts(written, level))) return null;

  const { adds, removes, modifiers, ongoing, endsOnDamage, endsOnAttack, against, wards, movement, sustained } =
    written;
  const { growing } = written;
  if (growing.stat) modifiers[growing.stat] += scaled(growing.amount, level) * (growing.penalty ? -1 : 1);
  if (written.reversedForEnemies && isEnemy(world, caster, target))
    for (const stat of STATS) modifiers[stat] = 0 - modifiers[stat];
  const effect = conditionEffect(conditions, {
    ...{ adds, removes, modifiers, ongoing, endsOnDamage, endsOnAttack, against, wards, movement, sustained },
    armor: { value: scaled(written.armor.value, level), missiles: written.armor.missiles },
    changes: lightChanges(written),
    // Death and stone are not spells that can be dispelled.
    level: activity.magical && !conditions.includes("dead") && !conditions.includes("petrified") ? level : 0,
    startedAt: world.clock.time,
    source: caster.id,
  });
  return { ...effect, name: source.name, img: source.img };
}

function* shiftAbility(
  { ability: { name, formula, max, lowers } }: Activity["effect"],
  { sheet }: Creature,
  earlier: Effect[],
): Procedure<FieldChange[]> {
  if (!name || sheet.type !== "character") return [];
  const key = `system.abilities.${name}`;
  // The score on the sheet still includes the casting that this one replaces.
  const lent = sum(earlier.flatMap(({ system }) => system.changes).map((each) => (each.key === key ? each.value : 0)));
  const own = sheet.abilities[name] - lent;
  const amount = Math.min(yield* rollAmount(formula), lowers ? own - 1 : max - own);
  return amount > 0 ? [{ key, type: "add", value: lowers ? -amount : amount }] : [];
}

export function beginEffect(world: World, target: Creature, effect: Effect): void {
  const [who, { images, changes, sustained, source }] = [target.id, effect.system];
  const feet = Math.max(0, ...changes.flatMap(({ key, value }) => (key.startsWith(LIGHT) ? value : [])));
  addEffect(world, target, effect);
  if (effect.statuses.length > 0) world.note("conditionBegins", { who, conditions: effect.statuses });
  else if (feet > 0) world.note("shedsLight", { who, data: { feet } });
  else if (sustained && source === who) world.note("sustainsIt", { who });
  else if (images === 0) world.note("affected", { who });
  if (images > 0) world.note("images", { who, data: { number: images } });
}

/** In world time; null for an effect that lasts until it is removed. */
function* endOf(world: World, casting: Casting, target: Creature, effect: Effect): Procedure<number | null> {
  const { effect: written, area } = casting.source.activity;
  const timed = scaled(written.duration, casting.level) + (yield* rollAmount(written.durationDice));
  // An area that was not put on the map lends its time to the targets picked in its stead.
  const lent = area.lingers === "inside" ? scaled(area.rounds, casting.level) : 0;
  const rounds = timed || (written.durationDice ? 1 : lent);
  if (rounds === 0 || effect.statuses.includes("dead")) return null;
  // The round of casting counts, but a disabling effect always costs its victim one turn.
  const fromNext = casting.late ?? (rounds === 1 && grants(effect, "noActions") && turnHasBegun(world, target));
  return world.clock.time + (rounds + Number(fromNext)) * world.options.roundSeconds;
}

/** The casting as this target feels it: one with more Hit Dice than the caster has levels may get off more lightly. */
function asFeltBy(casting: Casting, { sheet }: Creature): Casting {
  const { near, nearRounds, far, farRounds } = casting.source.activity.effect.stronger;
  const lead = levelOf(sheet) - casting.level;
  const [condition, durationDice] = lead > 2 && far ? [far, farRounds] : [near, nearRounds];
  if (lead <= 0 || !condition) return casting;
  const source = copy(casting.source);
  const { effect } = source.activity;
  effect.conditions = [condition];
  if (durationDice) Object.assign(effect, { durationDice, duration: { ...effect.duration, base: 0, step: 0 } });
  return { ...casting, source };
}

/** Puts an activity's effect on one target. Casting it again replaces the earlier copy. */
export function* imposeEffect(world: World, given: Casting, target: Creature, surplus = 0): Procedure {
  const casting = asFeltBy(given, target);
  const { caster, source, level } = casting;
  const written = source.activity.effect;
  const effect = isDeadForGood(world, target) ? null : effectFor(world, casting, target);
  if (!effect || (written.shock && !(yield* survivesAging(world, target)))) return;

  effect.system.endsAt = yield* endOf(world, casting, target, effect);
  effect.system.images = (yield* rollAmount(written.images.formula)) + scaled(written.images.bonus, level);

  // Foundry would add two casters' bonuses to a score together, so the later takes the place of either.
  const replaces = ({ name, system }: Effect): boolean =>
    name === source.name && system.zone === "" && (system.source === caster.id || written.ability.name !== "");
  const earlier = removeEffects(world, target, replaces);
  effect.system.surplus = Math.max(surplus, ...earlier.map(({ system }) => system.surplus));
  effect.system.changes.push(...(yield* shiftAbility(written, target, earlier)));
  beginEffect(world, target, effect);
}

/** Percent, by Constitution from 1. */
const SURVIVAL = [25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 88, 90, 95, 97, 99, 99, 99, 99, 99, 99, 99, 100];

/** A monster has no Constitution written down, so one is rolled for the occasion. */
function* constitutionOf(world: World, { id, sheet }: Creature): Procedure<number> {
  if (sheet.type === "character") return sheet.abilities.con;
  const rolled = yield* rollFormula({ count: 3, faces: 6, plus: 0 });
  world.note("rollsConstitution", { who: id, sum: plainSum(rolled), gmOnly: true });
  return rolled.value;
}

/** Magic that ages a creature can kill it, where the table plays that. True if it lives. */
export function* survivesAging(world: World, creature: Creature): Procedure<boolean> {
  if (!world.options.hasteShock) return true;
  const chance = part("constitution", SURVIVAL[(yield* constitutionOf(world, creature)) - 1] ?? 100);
  const lives = yield* rollUnder(world, creature, { kind: "systemShock" }, 100, [chance]);
  if (!lives) slay(world, creature);
  return lives;
}
