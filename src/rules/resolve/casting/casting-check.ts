import { chosenEdge, type RollOptions } from "../../core/advantage.ts";
import { part, total } from "../../core/parts.ts";
import type { Rule } from "../../core/roll.ts";
import { modifierPart } from "../../model/character/ability-modifiers.ts";
import { talentParts } from "../../model/character/talents.ts";
import type { Spell } from "../../model/schema/items.ts";
import type { Creature, Draft } from "../../state/draft.ts";
import { rollAgainst, type Checked } from "../checks/against.ts";

const BASE_DIFFICULTY = 10;

export function difficultyOf({ level }: Spell): number {
  return BASE_DIFFICULTY + level;
}

/** The spellcasting check. Unlike other checks, a natural 20 or 1 decides it. */
export function* rollCasting(
  draft: Draft,
  caster: Creature,
  spell: Spell,
  kind: "casting" | "focus",
  { edge, modifier = 0 }: RollOptions = {},
): Rule<Checked> {
  const { actorData } = caster;
  const ability = modifierPart(actorData, spell.list === "wizard" ? "int" : "wis");
  const parts = [ability, ...talentParts(actorData, "casting"), part("situation", modifier)];
  const checked = yield* rollAgainst(draft, caster, { kind }, difficultyOf(spell), parts, chosenEdge(edge));
  const { natural, line } = checked;
  line.needed = total([part("base", BASE_DIFFICULTY), part("tier", spell.level)]);
  line.success = natural === 20 || (natural > 1 && line.success);
  return { ...checked, success: line.success };
}
