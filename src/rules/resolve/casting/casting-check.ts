import type { RollOptions } from "../../commands/requests.ts";
import { chosenEdge } from "../../core/advantage.ts";
import { part, total } from "../../core/parts.ts";
import type { Procedure } from "../../core/roll.ts";
import { modifierPart } from "../../model/character/ability-modifiers.ts";
import { talentParts } from "../../model/character/talents.ts";
import type { Spell } from "../../model/schema/items.ts";
import type { Creature, World } from "../../state/draft.ts";
import { rollAgainst, type Checked } from "../checks/against.ts";

const BASE_DIFFICULTY = 10;

export function difficultyOf({ level }: Spell): number {
  return BASE_DIFFICULTY + level;
}

/** The spellcasting check. Unlike other checks, a natural 20 or 1 decides it. */
export function* rollCasting(
  world: World,
  caster: Creature,
  spell: Spell,
  kind: "casting" | "focus",
  { edge, modifier = 0 }: RollOptions = {},
): Procedure<Checked> {
  const { sheet } = caster;
  const ability = modifierPart(sheet, spell.list === "wizard" ? "int" : "wis");
  const parts = [ability, ...talentParts(sheet, "casting"), part("situation", modifier)];
  const checked = yield* rollAgainst(world, caster, { kind }, difficultyOf(spell), parts, chosenEdge(edge));
  const { natural, line } = checked;
  line.needed = total([part("base", BASE_DIFFICULTY), part("tier", spell.level)]);
  line.success = natural === 20 || (natural > 1 && line.success);
  return { ...checked, success: line.success };
}
