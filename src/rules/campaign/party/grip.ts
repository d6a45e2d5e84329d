import * as v from "valibot";
import { refusal, refuse } from "../../core/refusal.ts";
import { fields, text } from "../../core/schemas.ts";
import { inHand, readyWeapons } from "../../model/inventory/equipment.ts";
import type { Weapon } from "../../model/schema/items.ts";
import { takeTurn } from "../../resolve/turn/action.ts";
import { switchWeapons } from "../../round/draw.ts";
import type { Draft } from "../../state/draft.ts";

/** A hand-and-a-half weapon, such as a bastard sword. */
export function hasTwoGrips({ otherGrip }: Weapon): boolean {
  return otherGrip.damage.medium !== "";
}

export const ChangeGripRequest = fields({ who: text, item: text });
export type ChangeGripRequest = v.InferOutput<typeof ChangeGripRequest>;

/** Changing the grip of a weapon in hand is a switch (§6.2): a slower one postpones the turn. */
export function changeGrip(draft: Draft, { who, item }: ChangeGripRequest): void {
  const creature = draft.creature(who);
  const weapon = creature.actorData.items[item];
  if (weapon?.type !== "weapon" || !hasTwoGrips(weapon)) refuse("noItem");
  const combatant = inHand(weapon) ? takeTurn(draft, creature) : null;
  if (inHand(weapon) && !weapon.twoHanded && readyWeapons(creature.actorData).length > 1)
    draft.enforce(refusal("tooManyHands"));

  const { speed, damage, againstArmor, otherGrip, twoHanded } = weapon;
  draft.title = { key: "draw", who };
  switchWeapons(draft, creature, combatant, () => {
    Object.assign(weapon, otherGrip, {
      againstArmor: otherGrip.againstArmor || againstArmor,
      otherGrip: { speed, damage, againstArmor },
      twoHanded: !twoHanded,
    });
    if (combatant) draft.note(twoHanded ? "gripsInOne" : "gripsInTwo", { who, data: { name: weapon.name } });
  });
}
