import type { Effect, EffectData } from "../model/schema/effect.ts";
import { hasTrait } from "../model/statistics/conditions.ts";
import { isFocus } from "../resolve/casting/focus.ts";
import { interruptByCondition } from "../resolve/casting/interruption.ts";
import { weighBlows } from "../resolve/damage/taken-back.ts";
import { settleVitality } from "../resolve/damage/vitality.ts";
import { burnLight } from "../resolve/light/flames.ts";
import { openChangedZones, syncZones } from "../resolve/magic/lingering.ts";
import { isOutOfPlay } from "../resolve/turn/action.ts";
import { canReach } from "../resolve/turn/reach.ts";
import { fighters } from "../state/combatants.ts";
import type { Creature, World } from "../state/draft.ts";
import { endEffects } from "../state/effects.ts";
import { isCasting, type Member } from "../state/fight.ts";
import { readLineKey } from "../state/report.ts";
import { asCountOpened } from "../state/ties.ts";
import { endZone } from "../state/zone.ts";

/** §6.4: it ends when a turn passes without it being sustained, or when its source can no longer act. */
function hasLapsed(world: World, name: string, system: Pick<EffectData, "sustained" | "source">): boolean {
  if (!system.sustained) return false;
  const source = world.find(system.source);
  if (!source || hasTrait(asCountOpened(world, source), "noActions")) return true;
  if (isFocus(source.sheet, name)) return false;
  // It may have been cast before the fight, through another of the caster's tokens or with none.
  const turns = fighters(world).flatMap(({ member, creature }) => (creature.actor === source.actor ? member.turn : []));
  return (
    turns.length > 0 && turns.every((turn) => turn.done && turn.action !== "sustain" && turn.newlySustained !== name)
  );
}

function gripIsBroken(world: World, held: Creature, { statuses, system }: Effect): boolean {
  // A spell that holds fast has a start time, and needs no grip.
  if (system.startedAt !== null || !statuses.includes("grappled") || !system.source) return false;
  const holder = world.find(system.source);
  return !holder || hasTrait(asCountOpened(world, holder), "noActions") || !canReach(world, holder, held);
}

/** A spell that was ready but not cast by the end of the turn stays in memory. */
function releaseSpell(member: Member): void {
  const { turn } = member;
  if (turn.done && isCasting(member) && !turn.declaration?.roundsLeft) turn.declaration = null;
}

/** Damage on a card that has been undone or deleted can never be approved, and must not hold the count open. */
function dropOrphanedDamage(world: World): void {
  const unsettled = world.fight?.unsettled ?? {};
  for (const key of Object.keys(unsettled)) {
    const { card } = readLineKey(key);
    if (card !== world.table.cardId && world.card(card)?.undone !== false) Reflect.deleteProperty(unsettled, key);
  }
}

function endSpentZones(world: World): void {
  for (const [id, { source, caster, endsAt }] of Object.entries(world.zones)) {
    const lapsed = hasLapsed(world, source.name, { sustained: source.activity.effect.sustained, source: caster });
    if (lapsed || (endsAt !== null && endsAt <= world.timeOf(caster))) endZone(world, id);
  }
}

/** Draws the consequences of how things now stand, however they came about. */
export function sweep(world: World): void {
  endSpentZones(world);
  openChangedZones(world);
  const creatures = world.opened();
  for (const creature of creatures) settleVitality(world, creature);
  for (const creature of creatures) {
    endEffects(
      world,
      creature,
      (effect) => hasLapsed(world, effect.name, effect.system) || gripIsBroken(world, creature, effect),
    );
    syncZones(world, creature);
    burnLight(world, creature);
    const member = world.member(creature.id);
    if (!member) continue;
    if (!isOutOfPlay(creature.sheet)) delete member.turn.missed;
    weighBlows(world, creature, member);
    releaseSpell(member);
    interruptByCondition(world, creature, member);
  }
  dropOrphanedDamage(world);
}
