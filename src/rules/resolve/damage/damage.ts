import type { Requests } from "../../commands/requests.ts";
import { clamp } from "../../core/numbers.ts";
import { refuse } from "../../core/refusal.ts";
import { consent, formulaOf, rollFormula, type Procedure } from "../../core/roll.ts";
import { defensesOf, hasCondition, hasTrait } from "../../model/statistics/conditions.ts";
import { afterDefenses, type Harm } from "../../model/statistics/defenses.ts";
import type { Creature, World } from "../../state/draft.ts";
import { endEffects, removeMet } from "../../state/effects.ts";
import { groupOf } from "../../state/fight.ts";
import { lineKey, type Card, type DamageLine } from "../../state/report.ts";
import { asMet, isDeadForGood, tiedTo } from "../../state/ties.ts";
import { keepFocus } from "../casting/focus.ts";
import { giveTurnsBack, spoilByBlow } from "./taken-back.ts";
import { backFromDeathsDoor, reopenWounds, settleVitality, vitality } from "./vitality.ts";

/** How an amount came about, for the card. */
export type Reckoning = Pick<DamageLine, "dice"> & Partial<Pick<DamageLine, "multipliers" | "bonuses" | "notes">>;

const PLAIN = { kind: "damage", multipliers: [], bonuses: [] } satisfies Partial<DamageLine>;

/** `blow` names the line of the card that deals it. */
function* wound(world: World, creature: Creature, amount: number, blow: string): Procedure {
  if (amount <= 0) return;
  const { sheet } = creature;
  const tied = tiedTo(world, creature);
  const healed = Math.min(tied?.spare ?? 0, amount);
  if (tied?.spare) {
    tied.spare -= healed;
    world.note("healingMeetsWound", { who: creature.id, data: { amount: healed } });
  }
  if (tied) tied.hurt = (tied.hurt ?? 0) + amount - healed;
  sheet.hp.value -= amount - healed;
  reopenWounds(sheet);
  spoilByBlow(world, creature, blow);
  // Nobody needs telling that the dead have woken.
  (vitality(sheet) === "alive" ? endEffects : removeMet)(world, creature, ({ system }) => system.endsOnDamage);
  settleVitality(world, creature);
  yield* keepFocus(world, creature);
}

/** Stops at the maximum, and leaves alone any points already above it. The rest waits for a wound on the same count. */
function mend(world: World, creature: Creature, amount: number): void {
  const [{ hp }, tied] = [creature.sheet, tiedTo(world, creature)];
  const gained = clamp(hp.max - hp.value, 0, amount);
  hp.value += gained;
  if (tied && gained < amount) tied.spare = (tied.spare ?? 0) + amount - gained;
}

/** Puts damage on the card, and applies it now or leaves it waiting, as the table has chosen. Returns it. */
export function* dealDamage(world: World, creature: Creature, harm: Harm, reckoning: Reckoning): Procedure<number> {
  const { amount, notes } = afterDefenses(defensesOf(asMet(world, creature), harm.weapon?.missile), harm);
  if (!(yield* consent("Damage", { target: creature.id, amount, types: harm.types }))) return 0;

  const line = world.lines.length;
  const blow = lineKey(world.table.cardId, line);
  const allNotes = [...(reckoning.notes ?? []), ...notes];
  world.lines.push({
    ...PLAIN,
    ...reckoning,
    who: creature.id,
    by: world.onCount,
    healing: false,
    notes: allNotes,
    amount,
  });
  const mode = world.options.damage;
  if (amount === 0 || mode === "atOnce" || (mode === "approval" && world.urgent)) {
    world.settled[line] = amount;
    yield* wound(world, creature, amount, blow);
  } else if (mode === "approval" && world.fight?.group) {
    world.fight.unsettled[blow] = true;
  }
  return amount;
}

/** §6.1: healing comes at the same moment as the wounds of its count, and so finds its patient as it was without them. */
export function restore(world: World, creature: Creature, amount: number, reckoning: Reckoning): void {
  const { sheet, id } = creature;
  const [met, hurt] = [asMet(world, creature), tiedTo(world, creature)?.hurt ?? 0];
  const state = vitality({ ...met, hp: { ...sheet.hp, value: sheet.hp.value + hurt } });
  const dead = isDeadForGood(world, creature) || state === "dead";
  if (dead || hasTrait(met, "inert")) {
    world.note(dead ? "pastHealing" : "unaffected", { who: id });
    return;
  }
  world.settled[world.lines.length] = amount;
  world.lines.push({ ...PLAIN, notes: [], ...reckoning, who: id, by: null, healing: true, amount });
  if (amount <= 0) return;
  if (state === "dying") {
    sheet.hp.value += hurt;
    backFromDeathsDoor(world, creature, amount);
    settleVitality(world, creature);
    sheet.hp.value -= hurt;
  }
  // A cure that leaves its patient feeble does all that a second one on the same count could.
  else if (!hasCondition(met, "dying") || !hasCondition(sheet, "feeble")) mend(world, creature, amount);
  settleVitality(world, creature);
}

export function* damage(world: World, { who, formula, damageType }: Requests["damage"]): Procedure {
  const creatures = world.creatures(who);
  world.title = { key: "damage" };
  world.urgent = true;
  const rolled = yield* rollFormula(formulaOf(formula));
  const harm = { amount: Math.max(rolled.value, 0), types: damageType ? [damageType] : [] };
  for (const creature of creatures) yield* dealDamage(world, creature, harm, { dice: [rolled] });
}

export function* heal(world: World, { who, formula }: Requests["heal"]): Procedure {
  const creatures = world.creatures(who);
  world.title = { key: "healing" };
  const rolled = yield* rollFormula(formulaOf(formula));
  for (const creature of creatures) restore(world, creature, Math.max(rolled.value, 0), { dice: [rolled] });
}

/** Damage that is applied late still belongs to the count that dealt it, for as long as that count is open. */
function dealtOnOpenCount(world: World, { report }: Card, by: string | null, key: string): boolean {
  const { fight } = world;
  if (!fight || by === null) return false;
  return (
    key in fight.unsettled ||
    (report.elapsed === fight.elapsed && groupOf(fight).some(({ creature }) => creature === by))
  );
}

export function* applyDamage(world: World, { card: id, line: only, scale = 1 }: Requests["applyDamage"]): Procedure {
  const [card, state] = [world.table.card(id), world.card(id)];
  if (!card || !state) refuse("noCard");
  if (state.undone) refuse("alreadyUndone");
  world.title = { key: "damage" };
  world.parent = id;

  const asked = card.report.lines.flatMap((line, index) => {
    const wanted = only === undefined ? state.settled[index] === undefined : index === only;
    return wanted && line.kind === "damage" && !line.healing ? [{ ...line, index }] : [];
  });
  const { sender } = world.table;
  const allowed = asked.filter(({ who }) => sender.isGM || (world.options.damage === "byHand" && sender.owns(who)));
  if (asked.length > 0 && allowed.length === 0) refuse("gmOnly");

  for (const { who, by, index, amount: full } of allowed) {
    const [standing, amount] = [state.settled[index], Math.floor(full * scale)];
    if (amount === standing) continue;
    state.settled[index] = amount;

    const key = lineKey(id, index);
    world.onCount = dealtOnOpenCount(world, card, by, key) ? by : null;
    if (world.fight) Reflect.deleteProperty(world.fight.unsettled, key);
    const before = standing ?? 0;
    world.note(standing === undefined ? "takes" : "takesInstead", { who, data: { amount, before } });
    const creature = world.find(who);
    if (creature && amount > before) yield* wound(world, creature, amount - before, key);
    else if (creature) {
      const tied = tiedTo(world, creature);
      if (tied?.hurt) tied.hurt = Math.max(tied.hurt - before + amount, 0);
      mend(world, creature, before - amount);
    }
  }
  if (world.lines.length === 0) refuse("nothingToApply");
  giveTurnsBack(world);
}
