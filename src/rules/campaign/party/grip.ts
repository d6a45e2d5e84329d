import type { CharacterRequests } from "../../commands/character-requests.ts";
import { refusal, refuse } from "../../core/refusal.ts";
import { inHand, readyWeapons } from "../../model/inventory/equipment.ts";
import type { Weapon } from "../../model/schema/items.ts";
import { takeTurn } from "../../resolve/turn/action.ts";
import { switchWeapons } from "../../round/draw.ts";
import type { World } from "../../state/draft.ts";

/** A hand-and-a-half weapon, such as a bastard sword. */
export function hasTwoGrips({ otherGrip }: Weapon): boolean {
  return otherGrip.damage.medium !== "";
}

/** Changing the grip of a weapon in hand is a switch (§6.2): a slower one postpones the turn. */
export function changeGrip(world: World, { who, item }: CharacterRequests["changeGrip"]): void {
  const creature = world.creature(who);
  const weapon = creature.sheet.items[item];
  if (weapon?.type !== "weapon" || !hasTwoGrips(weapon)) refuse("noItem");
  const member = inHand(weapon) ? takeTurn(world, creature) : null;
  if (inHand(weapon) && !weapon.twoHanded && readyWeapons(creature.sheet).length > 1)
    world.uphold(refusal("tooManyHands"));

  const { speed, damage, againstArmor, otherGrip, twoHanded } = weapon;
  world.title = { key: "draw", who };
  switchWeapons(world, creature, member, () => {
    Object.assign(weapon, otherGrip, {
      againstArmor: otherGrip.againstArmor || againstArmor,
      otherGrip: { speed, damage, againstArmor },
      twoHanded: !twoHanded,
    });
    if (member) world.note(twoHanded ? "gripsInOne" : "gripsInTwo", { who, data: { name: weapon.name } });
  });
}
