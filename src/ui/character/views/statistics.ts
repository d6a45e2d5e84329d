import { total } from "../../../rules/core/parts.ts";
import { formatRate } from "../../../rules/core/rate.ts";
import { backstabMultiplier, turningLevel } from "../../../rules/model/character/classes.ts";
import { nonweaponSlots, weaponSlots } from "../../../rules/model/character/proficiencies.ts";
import { spellPools } from "../../../rules/model/character/spell-slots.ts";
import { UNARMED } from "../../../rules/model/inventory/bare-hands.ts";
import type { Character } from "../../../rules/model/schema/actor.ts";
import { SAVES, type Save } from "../../../rules/model/schema/saves.ts";
import { THIEF_SKILLS } from "../../../rules/model/schema/thief-skills.ts";
import { baseRate } from "../../../rules/model/statistics/attack-rate.ts";
import { attackBonus } from "../../../rules/model/statistics/statistics.ts";
import { checkingOf, type Odds } from "../../../rules/resolve/checks/check-methods.ts";
import { attackBonusText, say, signed } from "../../format.ts";

export interface Figure {
  label: string;
  value: string;
}

export function figure(key: string, value: string | number): Figure {
  return { label: say(`Career.${key}`), value: String(value) };
}

/** "45%", "≤ 9" or "+2". */
export function oddsText({ sides, parts, target }: Odds): string {
  const { value } = total(parts);
  return target ? signed(value) : say(sides === 100 ? "Sheet.percent" : "Sheet.orLess", { value });
}

/** The number from a class's table, or what is added to the die where the number is a DC. */
export function saveText(character: Character, save: Save): string {
  const { parts, target } = checkingOf(character.options).saving(character, { save });
  return target.label === "difficulty" ? signed(total(parts).value) : String(target.value);
}

export function meleeRate(character: Character): string {
  return formatRate(baseRate(character, { weapon: UNARMED, missile: false }));
}

export function spellFigures(character: Character): Figure[] {
  return spellPools(character).flatMap(({ className: name, list, slots, minor }) => [
    { label: say("Career.spellsOf", { name }), value: slots.map(({ total }) => total.value).join(" / ") },
    ...(minor > 0 ? [figure(`minor.${list}`, minor)] : []),
  ]);
}

/** All that a class's level decides, but for hit points. Whatever the character lacks is left out. */
export function levelFigures(character: Character): Figure[] {
  const [turning, backstab] = [turningLevel(character), backstabMultiplier(character)];
  const skills = THIEF_SKILLS.flatMap((skill) => {
    const odds = checkingOf(character.options).odds(character, { kind: "skill", skill });
    return "reason" in odds ? [] : { label: say(`Skill.${skill}`), value: oddsText(odds) };
  });
  return [
    figure("attackBonus", attackBonusText(attackBonus(character))),
    figure("attacks", meleeRate(character)),
    ...SAVES.map((save) => ({
      label: say("Career.save", { name: say(`SaveShort.${save}`) }),
      value: saveText(character, save),
    })),
    ...spellFigures(character),
    ...(turning > 0 ? [figure("turning", turning)] : []),
    ...(backstab > 1 ? [figure("backstab", `×${backstab}`)] : []),
    ...skills,
    figure("weaponSlots", weaponSlots(character).total.value),
    figure("nonweaponSlots", nonweaponSlots(character).total.value),
  ];
}
