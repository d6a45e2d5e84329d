import { parseFormula } from "../rules/core/formula.ts";
import { parseRate } from "../rules/core/rate.ts";
import { parseSeries } from "../rules/core/series.ts";
import { FORMAT } from "../rules/core/upgrade.ts";
import { parseHitDice } from "../rules/model/schema/hit-dice.ts";

const { fields } = foundry.data;

type NumberField = foundry.data.fields.NumberField<{ required: true; nullable: false; initial: number }>;
type OptionalNumberField = foundry.data.fields.NumberField<{ required: true; nullable: true; initial: null }>;
type TextField = foundry.data.fields.StringField<{ required: true; initial: string }>;
type FlagField = foundry.data.fields.BooleanField<{ initial: boolean }>;
type ChoiceField<Choice extends string> = foundry.data.fields.StringField<
  { required: true },
  Choice | undefined,
  Choice,
  Choice
>;

export function integer(initial: number, min = -999, max = 999): NumberField {
  return new fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max });
}

export function amount(): NumberField {
  return new fields.NumberField({ required: true, nullable: false, initial: 0, min: 0 });
}

export function optionalNumber(min?: number): OptionalNumberField {
  return new fields.NumberField({ required: true, nullable: true, initial: null, min });
}

export function text(initial = ""): TextField {
  return new fields.StringField({ required: true, blank: true, initial });
}

export function flag(initial = false): FlagField {
  return new fields.BooleanField({ initial });
}

/** One of a list, each labelled at `SF.<family>.<choice>`. A list that begins with "" may be left blank. */
export function choice<Choice extends string>(
  family: string,
  list: readonly Choice[],
  initial = list[0],
): ChoiceField<Choice> {
  const choices = Object.fromEntries(list.filter(Boolean).map((key) => [key, `SF.${family}.${key}`]));
  const field = new fields.StringField({ required: true, blank: list[0] === "", choices, initial });
  return field as unknown as ChoiceField<Choice>;
}

export function choices<Choice extends string>(
  family: string,
  list: readonly Choice[],
): foundry.data.fields.ArrayField<ChoiceField<Choice>> {
  return new fields.ArrayField(choice(family, list));
}

/** The same field under each of several names. */
export function each<Key extends string, Field extends foundry.data.fields.DataField.Any>(
  keys: readonly Key[],
  make: (key: Key) => Field,
): Record<Key, Field> {
  return Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, Field>;
}

/** Text that the rules must be able to read. The message says what was wrong and gives examples. */
function notation(parse: (text: string) => object | null, message: string, initial: string): TextField {
  const validate = (value: unknown): boolean => {
    if (value === "" || (typeof value === "string" && parse(value))) return true;
    throw new Error(game.i18n.format(message, { text: String(value).slice(0, 40) }));
  };
  return new fields.StringField({ required: true, blank: initial === "", initial, validate });
}

export const formula = (): TextField => notation(parseFormula, "SF.Invalid.formula", "");
export const rate = (): TextField => notation(parseRate, "SF.Invalid.rate", "1");
export const series = (): TextField => notation(parseSeries, "SF.Invalid.series", "");
export const hitDice = (initial: string): TextField => notation(parseHitDice, "SF.Invalid.hitDice", initial);
export const schemaVersion = (): NumberField => integer(FORMAT, 0);
