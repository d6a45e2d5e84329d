import { writtenAttackBonus, type ToHit } from "./procedure.ts";

export const EVERY_TWENTY: ToHit = {
  attackBonus: writtenAttackBonus,
  judge(natural, { value }, armorClass) {
    if (natural === 20) return { outcome: "critical" };
    if (natural === 1) return { outcome: "miss", remark: "naturalOne" };
    return { outcome: natural + value >= armorClass ? "hit" : "miss" };
  },
  criticalSaves: false,
  castsBehindShield: true,
};
