import type { Requests } from "../commands/requests.ts";
import { refusal, refuse } from "../core/refusal.ts";
import { inHand, itemsOf } from "../model/inventory/equipment.ts";
import type { Weapon } from "../model/schema/items.ts";
import { usualBlow } from "../model/statistics/weapon-statistics.ts";
import { spendInteraction, takeTurn, upholdAble } from "../resolve/turn/action.ts";
import { actionOf } from "../resolve/turn/allowance.ts";
import { attacksLeft, routineLeft, routineUnfinished } from "../resolve/turn/routine.ts";
import { postponeFor, weaponPart } from "../resolve/turn/speed.ts";
import type { Fighter } from "../state/combatants.ts";
import type { Creature, World } from "../state/draft.ts";
import { isCasting, type Member } from "../state/fight.ts";
import { asCountOpened } from "../state/ties.ts";

function weaponsToHold(world: World, { sheet }: Creature, ids: string[]): Weapon[] {
  const weapons = [...new Set(ids)].map((id) => {
    const weapon = sheet.items[id];
    if (weapon?.type !== "weapon" || weapon.natural) refuse("noItem");
    if (weapon.quantity < 1) refuse("usedUp", { name: weapon.name });
    if (weapon.carry === "stored" && world.fight) world.uphold(refusal("notCarried", { name: weapon.name }));
    return weapon;
  });
  const hands = weapons.reduce((sum, { twoHanded }) => sum + (twoHanded ? 2 : 1), 0);
  // Some monsters have more hands, and giants swing a great weapon in one.
  if (sheet.type === "character" && hands > 2) world.uphold(refusal("tooManyHands"));
  return weapons;
}

/** §6.2: makes a change of weapon or grip, which is the turn's interaction and may postpone an unfinished action. */
export function switchWeapons(world: World, creature: Creature, member: Member | null, change: () => void): void {
  if (member) {
    upholdAble(world, creature);
    spendInteraction(world, creature, member);
    // A weapon taken up after the last attack brings no fresh ones, and delays nothing.
    if (actionOf(member.turn) === "attack" && !routineUnfinished(world, asCountOpened(world, creature), member.turn))
      member.turn.action = "attack";
  }
  change();
  if (member?.turn.action !== null || isCasting(member)) return;
  // There is no point in waiting for a weapon that has no attack left to make.
  if (actionOf(member.turn) === null || routineLeft(world, asCountOpened(world, creature), member.turn) > 0)
    postponeFor(world, creature, member, weaponPart(creature.sheet));
}

/** Whether the combatant could still attack this round, having drawn this weapon in place of what it holds. */
export function drawBuysAttack(world: World, { member, creature }: Fighter, weapon: Weapon): boolean {
  const { turn } = member;
  // A second interaction takes the action.
  if (turn.interacted || turn.action !== null || isCasting(member)) return false;
  if (actionOf(turn) === null) return true;
  const sheet = asCountOpened(world, creature);
  const left = attacksLeft(world, sheet, { ...turn, interacted: true }, usualBlow(sheet, weapon));
  return routineUnfinished(world, sheet, turn) && left > 0;
}

export function draw(world: World, { who, weapons: ids }: Requests["draw"]): void {
  const creature = world.creature(who);
  const weapons = weaponsToHold(world, creature, ids);
  const member = takeTurn(world, creature);
  const drawn = weapons.filter((weapon) => !inHand(weapon));
  // Letting go of a weapon is free.
  const paying = drawn.length > 0 ? member : null;
  world.title = { key: "draw", who };
  switchWeapons(world, creature, paying, () => {
    for (const weapon of itemsOf(creature.sheet, "weapon")) {
      if (weapons.includes(weapon)) weapon.carry = "ready";
      else if (weapon.carry === "ready" && !weapon.natural) weapon.carry = "carried";
    }
    if (paying) world.note("draws", { who, data: { name: drawn.map(({ name }) => name).join(", ") } });
  });
}
