import * as v from "valibot";

// Requests come from macros and from other clients, so nothing about their shape is taken on trust.

export const LONGEST_LIST = 1000;
const LONGEST_TEXT = 200;
const LONGEST_PROSE = 20_000;

type Schema<Value> = v.GenericSchema<Value>;

/** An object with these fields. Any other is refused, unless it is undefined. */
export function fields<Entries extends v.ObjectEntries>(entries: Entries): v.StrictObjectSchema<Entries, undefined> {
  return v.objectWithRest(entries, v.undefined()) as unknown as v.StrictObjectSchema<Entries, undefined>;
}

/** Its length is checked first, so that an endless one is refused quickly. */
export function listOf<Value>(item: Schema<Value>, least = 0): Schema<Value[]> {
  const fits = (list: unknown): boolean => Array.isArray(list) && list.length >= least && list.length <= LONGEST_LIST;
  return v.pipe(v.custom<Value[]>(fits), v.array(item));
}

export const keyIn = <Key extends string>(record: Record<Key, unknown>): Schema<Key> =>
  v.picklist(Object.keys(record) as Key[]);
export const between = (min: number, max: number): Schema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));
export const whole = (min: number, max: number): Schema<number> => v.pipe(between(min, max), v.integer());
export const textUpTo = (length: number): Schema<string> => v.pipe(v.string(), v.maxLength(length));

export const text = textUpTo(LONGEST_TEXT);
export const prose = textUpTo(LONGEST_PROSE);
export const filledText = v.pipe(text, v.regex(/\S/));
export const oneOrSeveral = v.union([text, listOf(text, 1)]);
export const optionalFlag = v.optional(v.boolean());
export const optionalModifier = v.optional(whole(-100, 100));
export const optionalDC = v.optional(whole(1, 40));
/** The place of a line on a card. */
export const lineNumber = whole(0, 100_000);
/** Squares. */
export const coordinate = between(-100_000, 100_000);
