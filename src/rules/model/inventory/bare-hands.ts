import { withDefaults } from "../schema/fields.ts";
import { WEAPON, type Weapon } from "../schema/items.ts";

function bareHands(id: string, damage: string): Weapon {
  const data = withDefaults(WEAPON, {
    carry: "ready",
    damage: { medium: damage, large: damage },
    damageTypes: ["bludgeoning"],
    size: "small",
    speed: 0,
    training: "proficient",
  });
  return { type: "weapon", id, name: "", img: "", ...data };
}

export const UNARMED = bareHands("unarmed", "1d2");
export const GRAPPLE = bareHands("grapple", "");
