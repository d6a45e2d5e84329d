import { writtenAttackBonus, type ToHit } from "./procedure.ts";

/** §2.2 and §12.1: a 20 always hits, but is critical only when the total reaches the Armor Class as well. */
export const TWENTY_THAT_HITS: ToHit = {
  attackBonus: writtenAttackBonus,
  judge(natural, { value }, armorClass) {
    const reaches = natural + value >= armorClass;
    if (natural === 20) return reaches ? { outcome: "critical" } : { outcome: "hit", remark: "bareTwenty" };
    return natural === 1 ? { outcome: "miss", remark: "naturalOne" } : { outcome: reaches ? "hit" : "miss" };
  },
  criticalSaves: true,
  castsBehindShield: true,
};
