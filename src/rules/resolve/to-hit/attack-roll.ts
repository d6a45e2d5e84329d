import type { AttackOptions } from "../../commands/requests.ts";
import { chosenEdge, rollKept } from "../../core/advantage.ts";
import { part, total, type Part, type Total } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { consent, rollDice, type Procedure } from "../../core/roll.ts";
import { levelIn } from "../../model/character/classes.ts";
import { elusivePart } from "../../model/character/sworn-enemies.ts";
import { markSecrets } from "../../model/inventory/unidentified.ts";
import type { Sheet } from "../../model/schema/actor.ts";
import { armorTypePart } from "../../model/statistics/armor-type.ts";
import { hasTrait } from "../../model/statistics/conditions.ts";
import { armorClass, levelOf } from "../../model/statistics/statistics.ts";
import { toHitOf, type Verdict } from "../../model/statistics/to-hit.ts";
import type { Blow } from "../../model/statistics/weapon-statistics.ts";
import type { Creature, World } from "../../state/draft.ts";
import { endEffects, removeEffects } from "../../state/effects.ts";
import { isCasting, isOnOpenCount } from "../../state/fight.ts";
import type { AttackLine } from "../../state/report.ts";
import { asMet, isMet } from "../../state/ties.ts";
import { interruptByHit } from "../casting/interruption.ts";
import { canReach, seesWhatItFears } from "../turn/reach.ts";
import { conditionsOnAttack } from "./circumstances.ts";

function parryBonus(sheet: Sheet): number {
  const warrior = sheet.type === "character" && levelIn(sheet, "warrior") > 0;
  return Math.floor(levelOf(sheet) / 2) + (warrior ? 1 : 0);
}

/** The target's Armor Class with what it is doing in the fight. */
function armorClassAgainst(world: World, { attacker, target, melee }: AttackRoll, options: AttackOptions): Total {
  const sheet = asMet(world, target);
  const member = world.member(target.id);
  // §6.1: to a blow on its own count it has yet to charge, parry or finish its spell, whoever clicked first.
  const tied = world.onCount !== null && member !== null && isOnOpenCount(world.fight, member);
  const stance = tied ? null : member?.stance;
  const charged = stance === "charged";
  const casting = member !== null && (isCasting(member) || (tied && member.turn.declaration?.state === "cast"));
  const behind = options.backstab === true || options.rear === true;
  const { parts } = armorClass(sheet, {
    dexterity: behind || charged || casting,
    shield: behind || options.flank === true || (casting && !toHitOf(world.options).castsBehindShield),
    missile: !melee,
    foe: attacker.sheet,
  });
  const parrying = melee && stance === "parrying" && !hasTrait(sheet, "noActions");
  return total([
    ...markSecrets(sheet, parts),
    part("charge", charged ? -1 : 0),
    part("parry", parrying ? parryBonus(sheet) : 0),
  ]);
}

export interface AttackRoll {
  attacker: Creature;
  target: Creature;
  weapon: AttackLine["weapon"];
  melee: boolean;
  /** All that is added to the die, apart from conditions and the player's own modifier. */
  parts: Part[];
  /** Left out for a spell. */
  blow?: Blow;
}

/** The one attack roll that weapons, claws and spells share. */
export function* rollAttack(
  world: World,
  roll: AttackRoll,
  options: AttackOptions = {},
): Procedure<AttackLine["outcome"]> {
  const { attacker, target, weapon, melee } = roll;
  if (!(yield* consent("Attack", { attacker: attacker.id, target: target.id, item: weapon.id }))) refuse("cancelled");

  const [striker, defender] = [asMet(world, attacker), asMet(world, target)];
  const { parts, circumstances } = conditionsOnAttack(world.options, {
    attacker: striker,
    target: defender,
    adjacent: attacker.place && target.place ? canReach(world, attacker, target) : melee,
    concealed: options.concealment === 100,
    daunted: seesWhatItFears(world, attacker, striker),
  });
  const armor = armorClassAgainst(world, roll, options);
  const shielded = armor.parts.some(({ label }) => label === "shield");
  const bonus = total([
    ...markSecrets(striker, roll.parts),
    ...(roll.blow ? [armorTypePart(roll.blow, defender, shielded)] : []),
    // A backstab's own bonus takes the place of this one.
    part("rear", options.rear && !options.backstab ? 2 : 0),
    ...parts,
    elusivePart(striker, defender),
    part("situation", options.modifier ?? 0),
  ]);
  const automatic = melee && hasTrait(defender, "helpless");
  const die = automatic ? null : yield* rollKept(20, "high", [...circumstances, ...chosenEdge(options.edge)]);
  const verdict: Verdict = die ? toHitOf(world.options).judge(die.kept, bonus, armor.value) : { outcome: "automatic" };
  world.lines.push({
    kind: "attack",
    who: attacker.id,
    target: target.id,
    weapon,
    die,
    bonus,
    armorClass: armor,
    ...verdict,
  });
  endEffects(world, attacker, ({ system }) => system.endsOnAttack);
  if (verdict.outcome === "miss" || (yield* strikesAnImage(world, target))) return "miss";
  interruptByHit(world, target);
  return verdict.outcome;
}

/** A hit on a creature among its images lands on any of them alike. True if it found an image, which is then gone. */
export function* strikesAnImage(world: World, target: Creature): Procedure<boolean> {
  const effect = Object.values(target.sheet.effects).find(
    (each) => each.system.images > 0 && !each.granted && isMet(world, target, each),
  );
  if (!effect) return false;
  const { images } = effect.system;
  const [face] = yield* rollDice(1, images + 1);
  if (face === 1) {
    world.note("pastImages", { who: target.id });
    return false;
  }
  if (images > 1) effect.system.images -= 1;
  else removeEffects(world, target, (each) => each === effect);
  world.note("imageStruck", { who: target.id, data: { number: images - 1 } });
  return true;
}
