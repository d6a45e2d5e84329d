import { part } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { consent, rollFormula, type Procedure, type Rolled } from "../../core/roll.ts";
import { actsAtOnce, altersBearer, changesHitPoints, isHostile } from "../../model/schema/activity.ts";
import { hasCondition } from "../../model/statistics/conditions.ts";
import { coverBonus, coverPart } from "../../model/statistics/cover.ts";
import { toHitOf } from "../../model/statistics/to-hit.ts";
import { basicAttackParts } from "../../model/statistics/weapon-statistics.ts";
import type { Creature, World } from "../../state/draft.ts";
import { endEffects } from "../../state/effects.ts";
import { asMet } from "../../state/ties.ts";
import type { Zone } from "../../state/zone.ts";
import { caughtIn, takenBy } from "../casting/caught.ts";
import { interruptByHit } from "../casting/interruption.ts";
import { rollSave } from "../checks/rolls.ts";
import { drainLevels } from "../damage/drain.ts";
import { callBack } from "../damage/raise.ts";
import { rollAttack } from "../to-hit/attack-roll.ts";
import { dispelOn, dispelZones } from "./dispel.ts";
import { changeHitPoints, coverAgainst, diceFor, type Fate } from "./hit-points.ts";
import { imposeEffect } from "./lasting.ts";
import { delayUntilLeft, effectsFrom, leaveZone } from "./lingering.ts";
import { maySave, unresisting } from "./resistance.ts";
import type { Casting } from "./targets.ts";

/** Null for a miss. §12.2: the critical comes from the attack roll if there is one, else from a natural 1 that fails. */
function* rollFate(world: World, casting: Casting, target: Creature): Procedure<Fate | null> {
  const { caster, source, cover } = casting;
  const { attack, asFighter, delivery, save } = source.activity;
  let critical = false;
  if (attack) {
    const melee = delivery === "touch";
    const own = basicAttackParts(asMet(world, caster), { missile: !melee, muscle: "none" }).map((each) =>
      asFighter && each.label === "attackBonus" ? part("attackBonus", Math.max(casting.level - 1, 0)) : each,
    );
    const parts = [...own, coverPart(world.options, melee ? 0 : cover)];
    const outcome = yield* rollAttack(
      world,
      {
        attacker: caster,
        target,
        weapon: { name: source.name, id: source.id },
        melee,
        parts,
      },
      casting.options,
    );
    if (outcome === "miss") return null;
    critical = outcome === "critical";
  }
  if (!save.category || !maySave(casting, target)) return { saved: false, critical };

  const shelter = coverBonus(world.options, coverAgainst(casting));
  const few = [save.few.one, save.few.two, save.few.three][new Set(casting.targets).size - 1] ?? 0;
  const parts = [part("spell", save.modifier + few, source.name), part("cover", shelter)];
  const { success, die, bonus, needed } = yield* rollSave(world, target, {
    save: save.category,
    threat: save.threat || undefined,
    foe: caster,
    source,
    parts,
  });
  // Where a natural 1 always fails, it is still critical only if the total falls short as well.
  const fumbled = die.kept === 1 && 1 + bonus.value < needed.value && toHitOf(world.options).criticalSaves;
  // Only magic is critical on a save. Resistance does not stop a breath weapon, but it is no eel's shock.
  const mundane = source.type === "power" && source.kind === "innate" && !source.activity.magical;
  return { saved: success, critical: attack ? critical : fumbled && !mundane };
}

/** An area that holds whoever is inside it gives out its effect by itself, with no roll. */
function isHeldByArea({ area, source }: Casting): boolean {
  return area !== undefined && source.activity.area.lingers === "inside";
}

/** All that a save turns aside whole. */
function* takeHold(world: World, casting: Casting, target: Creature, surplus: number): Procedure {
  const { cures, special, hitPoints, effect } = casting.source.activity;
  endEffects(world, target, ({ statuses, system }) => !system.zone && cures.some((each) => statuses.includes(each)));
  if (special === "dispel") yield* dispelOn(world, casting, target);
  else if (special.startsWith("drain")) drainLevels(world, target, special === "drainLevel" ? 1 : 2);
  if (isHeldByArea(casting)) return;
  const { caster } = casting;
  const drains = hitPoints.change === "drain";
  // A drain's bare duration is how long the caster keeps what passed the maximum.
  if (!drains || altersBearer(effect)) yield* imposeEffect(world, casting, target, drains ? 0 : surplus);
  else if (caster.sheet.hp.value > caster.sheet.hp.max) yield* imposeEffect(world, casting, caster, surplus);
}

/** True if anyone failed to keep it off altogether. */
function* affectTargets(world: World, casting: Casting): Procedure<boolean> {
  const { activity } = casting.source;
  const { hitPoints, save, attack, special } = activity;
  let shared: Rolled | undefined;
  let landed = false;
  function* diceAt(target: Creature): Procedure<Rolled | null> {
    if (!hitPoints.formula) return null;
    if (hitPoints.missiles || attack) return yield* rollFormula(diceFor(casting, target));
    return (shared ??= yield* rollFormula(diceFor(casting, target)));
  }

  for (const target of yield* unresisting(world, casting)) {
    const fate = yield* rollFate(world, casting, target);
    if (!fate || (fate.saved && save.success === "negates")) continue;
    landed = true;
    if (!fate.saved && isHostile(activity)) interruptByHit(world, target);
    // Raising comes first, since only the living can be healed.
    if (special === "raise") yield* callBack(world, target);
    if (special === "raise" && hasCondition(target.sheet, "dead")) continue;
    const rolls = changesHitPoints(activity) && (fate.saved || save.success !== "instead");
    const surplus = rolls ? yield* changeHitPoints(world, casting, target, fate, yield* diceAt(target)) : 0;
    if (!fate.saved) yield* takeHold(world, casting, target, surplus);
  }
  return landed;
}

/** Names each chosen target that no line since `from` does, as when a spell changes no figure. */
function nameTargets(world: World, { caster, targets, area, rides }: Casting, from: number): void {
  if (area || rides) return;
  const named = world.lines.slice(from).flatMap((line) => ["who" in line && line.who, "target" in line && line.target]);
  for (const { id } of new Set(targets))
    if (id !== caster.id && !named.includes(id)) world.note("isTarget", { who: caster.id, target: id });
}

/** Lets a module call the casting off before anything is spent. */
export function* announce({ caster, source, targets }: Casting): Procedure {
  const details = { caster: caster.id, item: source.id, targets: targets.map(({ id }) => id) };
  if (!(yield* consent("Cast", details))) refuse("cancelled");
}

/** Runs a spell, a magic item or a monster's power on targets that have already been checked. */
export function* resolveActivity(world: World, casting: Casting): Procedure {
  const { caster, source } = casting;
  const { activity } = source;
  // These end afterward, so that they still help the attack roll.
  const broken = Object.values(caster.sheet.effects).filter(({ system }) => system.endsOnAttack);
  const from = world.lines.length;
  const liesInWait = casting.area !== undefined && activity.area.lingers === "moving";
  const landed =
    !liesInWait && (!isHeldByArea(casting) || actsAtOnce(activity)) && (yield* affectTargets(world, casting));
  if (isHostile(activity)) endEffects(world, caster, (effect) => broken.includes(effect));
  if (activity.special === "dispel") yield* dispelZones(world, casting);
  leaveZone(world, casting);
  nameTargets(world, casting, from);
  // A bite that was shrugged off leaves nothing to rule on.
  if (activity.ruling && (landed || !casting.rides))
    world.note("ruling", { who: caster.id, data: { text: activity.ruling }, secret: ["text"] });
}

function meetsAgain(world: World, { source, caster }: Zone, creature: Creature): boolean {
  const { area, effect } = source.activity;
  if (area.lingers === "moving") return (world.member(creature.id)?.turn.moved ?? 0) > 0;
  // One whose time has not begun to run has nothing more to lose.
  return !effect.afterLeaving || effectsFrom(source.name, caster, creature).length === 0;
}

/** As a round ends, whoever is in a lingering cloud meets it afresh. Not in the round that it was cast: they just have. */
export function* resolveLingering(world: World): Procedure {
  const members = Object.values(world.fight?.members ?? {});
  delayUntilLeft(world);
  for (const zone of Object.values(world.zones)) {
    const { scene, area, source, level } = zone;
    if (!["eachRound", "moving"].includes(source.activity.area.lingers) || zone.startedAt === world.clock.time)
      continue;
    if (!members.some(({ creature }) => world.find(creature)?.place?.scene === scene)) continue;
    // A cloud outlives its caster's token.
    const caster =
      world.find(zone.caster) ?? caughtIn(world, scene, area).map((each) => ({ ...each, id: zone.caster }))[0];
    const inside = caster ? takenBy(world, zone, source.activity, caster) : [];
    const targets = inside.filter((each) => meetsAgain(world, zone, each));
    if (!caster || targets.length === 0) continue;
    for (const { id } of targets) world.note("inArea", { who: id, data: { name: source.name }, secret: ["name"] });
    yield* affectTargets(world, { caster, source, level, area, targets, late: true });
  }
}
