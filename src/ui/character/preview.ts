import { hitPointTotal } from "../../rules/model/character/hit-points.ts";
import { ABILITIES } from "../../rules/model/schema/abilities.ts";
import type { Character } from "../../rules/model/schema/actor.ts";
import { purseValue } from "../../rules/model/schema/coins.ts";
import { SAVES } from "../../rules/model/schema/saves.ts";
import { loadOf } from "../../rules/model/statistics/load.ts";
import { armorClass, movementRate } from "../../rules/model/statistics/statistics.ts";
import { loadText, moneyText } from "../common/character-text.ts";
import { explain, say } from "../common/format.ts";
import { ancestry, scoreAside } from "../views/character.ts";
import { saveText, spellFigures, statistic } from "../views/statistics.ts";

/** The character as it would be saved. */
export function previewOf(character: Character): object {
  const { abilities, items, weaponSkills } = character;
  const load = loadOf(character);
  const vitals = {
    hitPoints: hitPointTotal(character),
    armorClass: armorClass(character),
    move: movementRate(character),
  };
  const names = (key: string, list: string[]): object[] => (list.length > 0 ? [statistic(key, list.join(", "))] : []);
  const owned = Object.values(items);
  const ofType = (type: string): string[] => owned.flatMap((item) => (item.type === type ? item.name : []));
  const gear = owned.flatMap((item) =>
    "carry" in item ? item.name + (item.quantity > 1 ? ` ×${item.quantity}` : "") : [],
  );
  return {
    subtitle: ancestry(character),
    abilities: ABILITIES.map((ability) => ({
      label: say(`AbilityShort.${ability}`),
      value: abilities[ability],
      aside: scoreAside(character, ability),
    })),
    vitals: Object.entries(vitals).map(([key, total]) => ({
      label: say(`Sheet.${key}`),
      value: total.value,
      tip: explain(total),
    })),
    figures: [
      statistic("saves", SAVES.map((save) => saveText(character, save)).join(" / ")),
      ...spellFigures(character),
      statistic("load", `${loadText(load.amount, character.options)} · ${say(`Load.${load.category}`)}`),
      statistic("money", moneyText(purseValue(character.coins))),
    ],
    lists: [
      ...names(
        "talents",
        character.talents.map(({ name }) => name),
      ),
      ...names(
        "weapons",
        weaponSkills.map(({ weapon, slots }) => (slots > 1 ? `${weapon} ★` : weapon)),
      ),
      ...names("proficiencies", ofType("proficiency")),
      ...names("spells", ofType("spell")),
      ...names("gear", gear),
    ],
  };
}
