import { between, flag, line, listOf, oneOf, roll, several, text } from "../core/schemas.ts";
import { DAMAGE_TYPES, type DamageType } from "../model/schema/items.ts";
import { COVERS } from "../model/statistics/cover.ts";
import { attack } from "../resolve/attacks/attack.ts";
import { applyDamage, damage, heal } from "../resolve/damage/damage.ts";
import { raise } from "../resolve/damage/raise.ts";
import type { Commands } from "./registry.ts";
import type { AttackOptions, CreatureId } from "./requests.ts";

export interface CombatRequests {
  /** Each attacker takes the first target that it can. `routine` makes all its remaining attacks. */
  attack: AttackOptions & { who: CreatureId | CreatureId[]; targets: CreatureId[]; routine?: boolean };
  /** Damage or healing from no attack or spell. */
  damage: { who: CreatureId | CreatureId[]; formula: string; damageType?: DamageType };
  heal: { who: CreatureId | CreatureId[]; formula: string };
  /** Sets how much of a card's damage stands. Without `line`, applies all that is still waiting. */
  applyDamage: { card: string; line?: number; scale?: number };
  raise: { who: CreatureId };
}

export const COMBAT_COMMANDS: Commands<CombatRequests> = {
  attack: {
    rule: attack,
    shape: {
      ...roll,
      who: several,
      targets: listOf(text),
      "weapon?": text,
      "cover?": oneOf(COVERS),
      "concealment?": oneOf(COVERS),
      "backstab?": flag,
      "rear?": flag,
      "flank?": flag,
      "charge?": oneOf([true, false, "ifNeeded"]),
      "thrown?": flag,
      "routine?": flag,
    },
  },
  damage: { rule: damage, gmOnly: true, shape: { who: several, formula: text, "damageType?": oneOf(DAMAGE_TYPES) } },
  heal: { rule: heal, gmOnly: true, shape: { who: several, formula: text } },
  applyDamage: { rule: applyDamage, shape: { card: text, "line?": line, "scale?": between(0, 10) } },
  raise: { rule: raise, gmOnly: true, shape: { who: text } },
};
