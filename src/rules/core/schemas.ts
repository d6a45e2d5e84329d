import { EDGES } from "./advantage.ts";
import { isData } from "./changes.ts";

/** Requests come from macros and from other clients, so nothing about their shape is taken on trust. */
export type FieldTest = (value: unknown) => boolean;

/** By field name. A name that ends in `?` may be left out. */
export type Shape = Record<string, FieldTest>;

export const LONGEST_LIST = 1000;
const LONGEST_TEXT = 200;
const LONGEST_PROSE = 20_000;

export const oneOf =
  (list: readonly unknown[]): FieldTest =>
  (value) =>
    list.includes(value);
export const either =
  (...tests: FieldTest[]): FieldTest =>
  (value) =>
    tests.some((test) => test(value));
export const listOf =
  (test: FieldTest, least = 0): FieldTest =>
  (value) =>
    Array.isArray(value) && value.length >= least && value.length <= LONGEST_LIST && value.every(test);
export const between =
  (min: number, max: number): FieldTest =>
  (value) =>
    typeof value === "number" && value >= min && value <= max;
export const whole =
  (min: number, max: number): FieldTest =>
  (value) =>
    Number.isInteger(value) && between(min, max)(value);
export const shaped =
  (shape: Shape): FieldTest =>
  (value) =>
    firstFault(shape, value) === null;

export const textUpTo =
  (length: number): FieldTest =>
  (value) =>
    typeof value === "string" && value.length <= length;

export const text = textUpTo(LONGEST_TEXT);
export const prose = textUpTo(LONGEST_PROSE);
export const name: FieldTest = (value) => text(value) && String(value).trim() !== "";
export const flag = oneOf([true, false]);
export const several = either(text, listOf(text, 1));
export const modifier = whole(-100, 100);
export const dc = whole(1, 40);
/** The place of a line on a card. */
export const line = whole(0, 100_000);
export const roll = { "edge?": oneOf(EDGES), "modifier?": modifier };

/** The name of the first field that is missing, wrong or unknown. */
export function firstFault(shape: Shape, value: unknown): string | null {
  if (!isData(value)) return "request";
  for (const [key, test] of Object.entries(shape)) {
    const field = key.replace("?", "");
    if (!(value[field] === undefined && key !== field) && !test(value[field])) return field;
  }
  return (
    Object.keys(value).find(
      (field) => value[field] !== undefined && !Object.hasOwn(shape, field) && !Object.hasOwn(shape, `${field}?`),
    ) ?? null
  );
}
