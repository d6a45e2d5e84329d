import { copy } from "../../core/changes.ts";
import { HOUSE_RULES, type RuleOptions } from "../../core/options.ts";
import { formulaOf, rollDice, rollFormula, type Rule } from "../../core/roll.ts";
import { noTraining, type Training } from "../../model/advancement/training.ts";
import { alignmentsFor, type Scores } from "../../model/character/requirements.ts";
import { ABILITIES, eachAbility } from "../../model/schema/abilities.ts";
import type { Character } from "../../model/schema/actor.ts";
import type { Boon } from "../../model/schema/boons.ts";
import type { Alignment } from "../../model/schema/class.ts";
import { COIN_VALUES } from "../../model/schema/coins.ts";
import type { CharacterClass, Race } from "../../model/schema/items.ts";
import { entriesAt, type Catalog } from "./catalog.ts";
import { creationMethodOf } from "./creation-methods.ts";

/** Every choice and roll of a character in the making. All else is worked out from it. */
export interface CharacterDraft {
  creation: RuleOptions["creation"];
  /** As rolled, before the race's adjustments. */
  scores: Scores;
  /** Ids in the catalog. */
  race: string;
  classes: string[];
  alignment: Alignment;
  /** Kept by the dice that were rolled, such as `1d10`, so that changing class and back is no reroll. */
  rolls: Record<string, number>;
  fullHitDice: boolean;
  /** What was chosen for each talent, by its place in the list. */
  boons: Record<number, Boon>;
  deity: string;
  training: Training;
  /** How many lots of each ware. */
  purchases: Record<string, number>;
  spells: string[];
  /** What was typed on the blank sheet, and is kept. */
  typed?: Pick<Character, "xp" | "hp" | "weaponSkills" | "skillPoints">;
  /** The GM has set the requirements aside. */
  waived: boolean;
}

export const PERCENTILE = "1d100";

export function newCharacterDraft({ creation }: RuleOptions = HOUSE_RULES): CharacterDraft {
  const choices = { training: noTraining(), purchases: {}, spells: [], boons: {}, deity: "" };
  const unchosen = { race: "", classes: [], rolls: {}, fullHitDice: false, waived: false };
  return { creation, scores: eachAbility(() => 10), alignment: "N", ...unchosen, ...choices };
}

export function chosenRace(draft: CharacterDraft, catalog: Catalog): Race | undefined {
  return entriesAt(catalog, "race", [draft.race])[0];
}

export function chosenClasses(draft: CharacterDraft, catalog: Catalog): CharacterClass[] {
  return entriesAt(catalog, "class", draft.classes);
}

export function firstHitDie(draft: CharacterDraft, { hitDice: { faces } }: CharacterClass): number {
  return draft.fullHitDice || creationMethodOf(draft).fullFirstDie ? faces : (draft.rolls[`1d${faces}`] ?? 1);
}

/** The key of the roll for money. */
export function goldRoll(draft: CharacterDraft, classes: CharacterClass[]): string {
  return `gold ${creationMethodOf(draft).gold(classes).dice}`;
}

/** In copper pieces. */
export function startingMoney(draft: CharacterDraft, classes: CharacterClass[]): number {
  return (draft.rolls[goldRoll(draft, classes)] ?? 0) * creationMethodOf(draft).gold(classes).each * COIN_VALUES.gp;
}

export function openAlignments(draft: CharacterDraft, classes: CharacterClass[]): Alignment[] {
  return alignmentsFor(classes, creationMethodOf(draft).alignments);
}

/** The deities of the draft's alignment that its classes may serve. */
export function openDeities({ alignment }: CharacterDraft, classes: CharacterClass[]): string[] {
  return classes.flatMap(({ deities }) =>
    deities.flatMap((deity) => (deity.alignment === alignment ? deity.name : [])),
  );
}

/** Takes up these classes: rolls whatever they need that is not rolled yet, and clears what was chosen for others. */
export function* chooseClasses(draft: CharacterDraft, classes: CharacterClass[]): Rule {
  const [{ rolls }, creation] = [draft, creationMethodOf(draft)];
  const { training, purchases, spells } = newCharacterDraft();
  Object.assign(draft, { classes: classes.map(({ id }) => id), training, purchases, spells });
  const alignments = openAlignments(draft, classes);
  if (!alignments.includes(draft.alignment)) draft.alignment = alignments[0] ?? "N";

  for (const { hitDice, mighty } of classes) {
    if (!creation.fullFirstDie) rolls[`1d${hitDice.faces}`] ??= (yield* rollDice(1, hitDice.faces))[0] ?? 1;
    if (mighty) rolls[PERCENTILE] ??= (yield* rollDice(1, 100))[0] ?? 1;
  }
  const { dice } = creation.gold(classes);
  if (dice) rolls[goldRoll(draft, classes)] ??= (yield* rollFormula(formulaOf(dice))).value;
}

/** Takes into the draft what is typed on the blank sheet. A score that is as it was `before` keeps the draft's own. */
export function takeTyped(draft: CharacterDraft, blank: Character, before?: Character): void {
  const { abilities, xp, hp, weaponSkills, skillPoints } = blank;
  const isNew = (key: keyof Character["abilities"]): boolean => abilities[key] !== before?.abilities[key];
  draft.scores = eachAbility((ability) => (isNew(ability) ? abilities : draft.scores)[ability]);
  if (isNew("exceptional") && abilities.exceptional > 0) draft.rolls[PERCENTILE] = abilities.exceptional;
  draft.typed = copy({ xp, hp, weaponSkills, skillPoints });
}

/** Whether the blank sheet holds anything that a random character would replace. */
export function hasTyped({ abilities, xp, hp, weaponSkills, skillPoints }: Character): boolean {
  const { scores } = newCharacterDraft();
  const figures = [xp, hp.max, weaponSkills.length, ...Object.values(skillPoints)];
  return figures.some((figure) => figure > 0) || ABILITIES.some((ability) => abilities[ability] !== scores[ability]);
}
