/** Valibot schemas for what a person writes in a file or on the command line, worded for that person. */
import * as v from "valibot";
import { type Data, isData } from "../src/rules/core/changes.ts";
import { Problem } from "./errors.ts";

export type Schema<Value> = v.GenericSchema<unknown, Value>;
type Message = (issue: { input: unknown }) => string;

export function show(value: unknown): string {
  return value === undefined ? "nothing" : typeof value === "number" ? String(value) : JSON.stringify(value);
}

/** Such as `, items 2, name`. A faulty key is named by the message instead. */
function pathOf({ path }: v.BaseIssue<unknown>): string {
  const steps = path?.filter(({ origin }) => origin === "value") ?? [];
  return steps.map((step) => (step.type === "array" ? ` ${step.key + 1}` : `, ${String(step.key)}`)).join("");
}

/** Throws the first fault, named by `where` and the path from there. */
export function parse<Value>(schema: Schema<Value>, input: unknown, where: string): Value {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Problem(`${where}${pathOf(issue)}: ${issue.message}`);
}

export function expected(wanted: string): Message {
  return ({ input }) => `expected ${wanted}, found ${show(input)}`;
}

/** Gives one message, about the whole value, for all that `schema` finds wrong. The value passes through unchanged. */
export function described<Value>(wanted: string, schema: Schema<Value>): Schema<Value> {
  return v.custom<Value>((input) => v.is(schema, input), expected(wanted));
}

export const matching = (pattern: RegExp, wanted: string): Schema<string> =>
  described(wanted, v.pipe(v.string(), v.regex(pattern)));

export const text = matching(/\S/, "text");
export const flag = v.boolean(expected("true or false"));
/** Valibot's own objects and records would take a list too. */
export const mapping: Schema<Data> = v.custom<Data>(isData, expected("keys with values"));

export function whole(least = -Infinity, most = Infinity): Schema<number> {
  const bounds = most < Infinity ? ` from ${least} to ${most}` : least > -Infinity ? ` from ${least} up` : "";
  return described(`a whole number${bounds}`, v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most)));
}

export function oneOf<Name extends string>(names: readonly Name[], noun: string): Schema<Name> {
  return v.picklist(names, ({ input }) => `unknown ${noun} ${show(input)} (expected one of ${names.join(", ")})`);
}

export const keyOf = <Key extends string>(table: Record<Key, unknown>, noun: string): Schema<Key> =>
  oneOf(Object.keys(table) as Key[], noun);

export const list = <Value>(item: Schema<Value>): Schema<Value[]> => v.array(item, expected("a list"));

/** A mapping whose keys the author chooses, as pairs in the order written. */
export function pairs<Key extends string, Value>(key: Schema<Key>, value: Schema<Value>): Schema<[Key, Value][]> {
  return v.pipe(
    mapping,
    // A record would drop such keys as "prototype" without a word.
    v.transform((data): unknown => new Map(Object.entries(data))),
    v.map(key, value),
    v.transform((map) => [...map]),
  );
}

/** A mapping in which each key decides what its value may be. `keys` checks the keys first. */
export function byKey<Value>(
  keys: Schema<[string, unknown][]>,
  schemaFor: (key: string) => Schema<Value>,
): Schema<Record<string, Value>> {
  return v.pipe(
    keys,
    v.transform((written): unknown => Object.fromEntries(written)),
    v.lazy((data) => v.object(Object.fromEntries(Object.keys(data as Data).map((key) => [key, schemaFor(key)])))),
  );
}

/** A mapping with these keys and no others. A misspelt key is reported before the one that it leaves missing. */
export function fields<Entries extends v.ObjectEntries>(
  entries: Entries,
): Schema<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  // With every key present, a missing value gets its own schema's message.
  const blank = Object.fromEntries(Object.keys(entries).map((key) => [key, undefined]));
  return v.pipe(
    pairs(oneOf(Object.keys(entries), "key"), v.unknown()),
    v.transform((written): unknown => ({ ...blank, ...Object.fromEntries(written) })),
    v.object(entries),
  );
}
