import type { AttackOptions } from "../../commands/requests.ts";
import { part, type Part } from "../../core/parts.ts";
import { refusal, type Refusal } from "../../core/refusal.ts";
import { whyBadFormula } from "../../core/roll.ts";
import { backstabMultiplier } from "../../model/character/classes.ts";
import { GRAPPLE } from "../../model/inventory/bare-hands.ts";
import { formulasOf } from "../../model/schema/activity.ts";
import { SIZES, type RangeBands, type Weapon } from "../../model/schema/items.ts";
import { hasCondition, sourcesOf } from "../../model/statistics/conditions.ts";
import { coverPart } from "../../model/statistics/cover.ts";
import { hitDiceRank, isLarge, sizeOf } from "../../model/statistics/statistics.ts";
import { damageFormula, isSpecialist, isThrown, loadFor, type Blow } from "../../model/statistics/weapon-statistics.ts";
import type { Creature, World } from "../../state/draft.ts";
import type { Member } from "../../state/fight.ts";
import { asMet } from "../../state/ties.ts";
import { canReach, feetBetween, isWalledOff, rangeInFeet } from "../turn/reach.ts";
import { whyNotLoaded } from "./loading.ts";

/** A legal blow at one target, with what range and cover add to it. */
export interface Aim {
  attacker: Creature;
  target: Creature;
  blow: Blow;
  parts: Part[];
}

const POINT_BLANK_FEET: Partial<Record<Weapon["missile"]["kind"], number>> = {
  bow: 30,
  handCrossbow: 60,
  lightCrossbow: 60,
  heavyCrossbow: 60,
};

/** Far is as far as can be seen, which walls decide. The figure only keeps out those on another map. */
const DISTANCE_FEET = { near: 30, far: 5280 };

function rangeParts(
  world: World,
  attacker: Creature,
  weapon: Weapon,
  bands: RangeBands,
  feet: number,
): Part[] | Refusal {
  const { distance } = weapon.missile;
  if (distance) {
    const range = DISTANCE_FEET[distance];
    return world.override || feet <= range ? [] : refusal("outOfRange", { range });
  }
  const [short = 0, medium = 0, long = 0] = [bands.short, bands.medium, bands.long].map((yards) =>
    rangeInFeet(world.options, yards),
  );
  if (!world.override && feet > long) return refusal("outOfRange", { range: long });
  if (!world.override && short === 0 && feet > 0 && feet < medium / 2)
    return refusal("tooClose", { range: medium / 2 });
  const scale = weapon.missile.kind === "firearm" ? 2 : 1;
  if (feet > medium) return [part("longRange", -5 * scale)];
  if (feet > short || short === 0) return [part("mediumRange", -2 * scale)];
  const pointBlank =
    isSpecialist(attacker.sheet, weapon) && feet > 5 && feet <= (POINT_BLANK_FEET[weapon.missile.kind] ?? 0);
  return [part("pointBlank", pointBlank ? 2 : 0)];
}

function aimMissile(
  world: World,
  attacker: Creature,
  target: Creature,
  weapon: Weapon,
  options: AttackOptions,
): Aim | Refusal {
  const load = loadFor(attacker.sheet, weapon);
  if (!load || weapon.quantity < 1) return refusal("noAmmunition", { name: weapon.name });
  if (!world.override) {
    const empty = whyNotLoaded(world, attacker, weapon);
    if (empty) return empty;
    if (options.cover === 100) return refusal("totalCover");
    if (isWalledOff(world, "solid", attacker, target)) return refusal("noPath");
  }
  const range = rangeParts(world, attacker, weapon, load.bands, feetBetween(attacker, target));
  if (!Array.isArray(range)) return range;
  const parts = [...range, coverPart(world.options, options.cover, options.concealment)];
  return { attacker, target, blow: { weapon, missile: true, ammunition: load.ammunition }, parts };
}

/** Dexterity takes a segment of surprise away from those who would have struck in it. */
function whyTooQuick(target: Member | null): Refusal | null {
  return target?.segments === 0 ? refusal("tooQuick") : null;
}

function whyNotThisTarget(world: World, attacker: Creature, target: Creature, weapon: Weapon): Refusal | null {
  if (attacker.id === target.id) return refusal("targetIsSelf");
  if (world.override) return null;
  if (hasCondition(asMet(world, target), "dead")) return refusal("targetDead");
  if (sourcesOf(asMet(world, attacker), "beguiled").includes(target.id)) return refusal("charmed");
  const larger = SIZES.indexOf(sizeOf(target.sheet)) - SIZES.indexOf(sizeOf(attacker.sheet));
  return weapon === GRAPPLE && larger > 1 ? refusal("tooLargeToGrapple") : whyTooQuick(world.member(target.id));
}

function chooseBlow(
  world: World,
  attacker: Creature,
  target: Creature,
  weapon: Weapon,
  options: AttackOptions,
): Aim | Refusal {
  const shoots = weapon.missile.kind !== "none";
  const reaches = canReach(world, attacker, target, weapon.reach) || (world.override && !shoots);
  if (reaches && !(options.thrown && isThrown(weapon))) {
    const { sheet } = attacker;
    if (options.backstab && (sheet.type !== "character" || backstabMultiplier(sheet) === 1))
      return refusal("cannotBackstab");
    return { attacker, target, blow: { weapon, missile: false, lowly: hitDiceRank(target.sheet) < 1 }, parts: [] };
  }
  if (!shoots || options.backstab || options.charge === true) return refusal("outOfReach");
  return aimMissile(world, attacker, target, weapon, options);
}

/** Strikes a target within reach, and shoots or throws at any other. */
export function aim(
  world: World,
  attacker: Creature,
  target: Creature,
  weapon: Weapon,
  options: AttackOptions = {},
): Aim | Refusal {
  const aimed =
    whyNotThisTarget(world, attacker, target, weapon) ?? chooseBlow(world, attacker, target, weapon, options);
  if ("reason" in aimed) return aimed;
  const rider = attacker.sheet.items[weapon.rider];
  const riding = rider?.type === "power" ? formulasOf(rider.activity) : [];
  return whyBadFormula([damageFormula(aimed.blow, isLarge(target.sheet)), ...riding]) ?? aimed;
}
