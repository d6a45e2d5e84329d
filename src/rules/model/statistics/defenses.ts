import type { Defenses } from "../schema/actor.ts";
import type { DamageType, Material } from "../schema/items.ts";

/** Why damage differs from its dice and bonuses. */
export type DamageNote =
  "saved" | "allBut" | "cover" | "least" | "resisted" | "immune" | "vulnerable" | "needsBetterWeapon";

export interface IncomingDamage {
  amount: number;
  /** A weapon of two types strikes with whichever serves it best. */
  types: DamageType[];
  /** Left out for spells and other harm that no "weapon needed to hit" stops. */
  weapon?: { bonus: number; material: Material; missile?: boolean };
}

export function needsBetterWeapon({ hitOnlyBy }: Defenses, weapon: IncomingDamage["weapon"]): boolean {
  const [byMagic, byMaterial] = [hitOnlyBy.bonus > 0, hitOnlyBy.material !== "ordinary"];
  if (!weapon || (!byMagic && !byMaterial)) return false;
  return !(byMagic && weapon.bonus >= hitOnlyBy.bonus) && !(byMaterial && weapon.material === hitOnlyBy.material);
}

/** A great monster's own claws count as magical: 4+1 Hit Dice as +1, 6+2 as +2, 8+3 as +3, 10+4 as +4. */
export function clawsBonus(hitDiceRank: number): number {
  return [4.01, 6.02, 8.03, 10.04].filter((least) => hitDiceRank >= least - 0.001).length;
}

export function afterDefenses(
  defenses: Defenses,
  { amount, types, weapon }: IncomingDamage,
): { amount: number; notes: DamageNote[] } {
  if (needsBetterWeapon(defenses, weapon)) return { amount: 0, notes: ["needsBetterWeapon"] };
  const factors = types.map((type) =>
    defenses.immune.includes(type)
      ? 0
      : (defenses.resists.includes(type) ? 0.5 : 1) * (defenses.vulnerable.includes(type) ? 2 : 1),
  );
  const factor = factors.length > 0 ? Math.max(...factors) : 1;
  const notes: DamageNote[] = factor === 1 ? [] : [factor === 0 ? "immune" : factor < 1 ? "resisted" : "vulnerable"];
  return { amount: Math.floor(amount * factor), notes };
}
