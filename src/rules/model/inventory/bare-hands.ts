import type { Weapon } from "../schema/items.ts";

function bareHands(id: string, damage: string): Weapon {
  return {
    type: "weapon",
    id,
    name: "",
    img: "",
    carry: "ready",
    quantity: 1,
    weight: 0,
    cost: 0,
    container: "",
    trueName: "",
    damage: { medium: damage, large: damage },
    damageTypes: ["bludgeoning"],
    material: "ordinary",
    magic: { bonus: 0, foes: [] },
    natural: false,
    routine: 1,
    size: "small",
    speed: 0,
    reach: 5,
    twoHanded: false,
    otherGrip: { speed: 0, damage: { medium: "", large: "" }, againstArmor: "" },
    againstArmor: "",
    finesse: false,
    family: "",
    doublesOnCharge: false,
    sets: false,
    training: "proficient",
    missile: { kind: "none", rate: "1", ranges: [], reloads: 0, loading: false, distance: "", againstArmor: "" },
    rider: "",
  };
}

export const UNARMED = bareHands("unarmed", "1d2");
export const GRAPPLE = bareHands("grapple", "");
