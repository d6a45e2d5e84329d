import { routineUnfinished } from "../combat/routine.ts";
import { hasTrait } from "../creature/conditions.ts";
import { inHand, itemsOf } from "../creature/equipment.ts";
import type { Weapon } from "../creature/items.ts";
import { actionOf } from "../movement/allowance.ts";
import type { Requests } from "../play/requests.ts";
import type { Creature, World } from "../play/world.ts";
import { refusal, refuse } from "../refusal.ts";
import { spendInteraction, takeTurn } from "./action.ts";
import { isCasting } from "./fight.ts";
import { postponeFor } from "./postponement.ts";
import { weaponPart } from "./speed.ts";
import { asCountOpened } from "./ties.ts";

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

export function draw(world: World, { who, weapons: ids }: Requests["draw"]): void {
  const creature = world.creature(who);
  const weapons = weaponsToHold(world, creature, ids);
  const member = takeTurn(world, creature);
  const drawn = weapons.filter((weapon) => !inHand(weapon));
  world.title = { key: "draw", who };

  // Letting go of a weapon is free.
  if (member && drawn.length > 0) {
    const sheet = asCountOpened(world, creature);
    if (hasTrait(sheet, "noActions")) refuse("cannotAct");
    spendInteraction(world, creature, member);
    // A weapon drawn after the last attack brings no fresh ones.
    if (actionOf(member.turn) === "attack" && !routineUnfinished(world, sheet, member.turn))
      member.turn.action = "attack";
  }
  for (const weapon of itemsOf(creature.sheet, "weapon")) {
    if (weapons.includes(weapon)) weapon.carry = "ready";
    else if (weapon.carry === "ready" && !weapon.natural) weapon.carry = "carried";
  }
  if (!member || drawn.length === 0) return;
  world.note("draws", { who, data: { name: drawn.map(({ name }) => name).join(", ") } });
  if (member.turn.action === null && !isCasting(member))
    postponeFor(world, creature, member, weaponPart(creature.sheet));
}
