import { setting } from "../data/settings.ts";
import { say } from "../data/words.ts";
import { otherNotation } from "../rules/creature/figures.ts";
import type { Part, Total } from "../rules/parts.ts";
import type { Test } from "../rules/play/card.ts";

export { say };

export function numberText(value: number): string {
  return String(Math.round(value * 10) / 10).replace("-", "−");
}

export function signed(value: number): string {
  return `${value < 0 ? "" : "+"}${numberText(value)}`;
}

export function partName({ label, name }: Part): string {
  return name || say(`Part.${label}`);
}

/** Terms to follow a first number: " + 2 Dexterity − 1 load". */
export function terms(parts: Part[]): string {
  return parts.map((each) => ` ${each.value < 0 ? "−" : "+"} ${Math.abs(each.value)} ${partName(each)}`).join("");
}

/** "10 base + 5 Chain Mail − 1 load", as plain text. */
export function explain({ parts }: Total): string {
  const [first, ...rest] = parts;
  return first ? `${numberText(first.value)} ${partName(first)}${terms(rest)}` : "0";
}

export function armorClassText(value: number): string {
  const other = numberText(otherNotation(value));
  return setting("dualNotation") ? say("Notation.armorClass", { value: numberText(value), other }) : numberText(value);
}

export function attackBonusText(value: number): string {
  const other = numberText(otherNotation(value));
  return setting("dualNotation") ? say("Notation.attackBonus", { value: signed(value), other }) : signed(value);
}

export function sideName(id: string, name = ""): string {
  return name || say(`Side.${id}`);
}

export function checkName(test: Test): string {
  if (test.kind === "save") return say("Card.saveAgainst", { save: say(`Save.${test.save}`).toLowerCase() });
  if (test.kind === "itemSave") {
    const [substance, form] = [`Substance.${test.substance}`, `AttackForm.${test.form}`].map((key) =>
      say(key).toLowerCase(),
    );
    return say("Card.itemSave", {
      name: test.name || say("Veiled.itemDestroyed"),
      substance: substance ?? "",
      form: form ?? "",
    });
  }
  if (test.kind === "ability") return say(`Ability.${test.ability}`);
  if (test.kind === "skill") return say(`Skill.${test.skill}`);
  return test.kind === "proficiency" ? test.name : say(`Check.${test.kind}`);
}
