import { Problem } from "./errors.ts";

export type Data = Record<string, unknown>;

/** Reads one value from a file that a person wrote. `where` names its place, for the complaint. */
export type Reader<Value> = (value: unknown, where: string) => Value;

export function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function show(value: unknown): string {
  return value === undefined ? "nothing" : typeof value === "number" ? String(value) : JSON.stringify(value);
}

export function accept<Value>(wanted: string, test: (value: unknown) => value is Value): Reader<Value> {
  return (value, where) => {
    if (test(value)) return value;
    throw new Problem(`${where}: expected ${wanted}, found ${show(value)}`);
  };
}

export const text = accept("text", (value): value is string => typeof value === "string" && value.trim() !== "");
export const flag = accept("true or false", (value): value is boolean => typeof value === "boolean");
export const mapping = accept("keys with values", isData);
const sequence = accept("a list", (value): value is unknown[] => Array.isArray(value));

export function whole(least = -Infinity, most = Infinity): Reader<number> {
  const bounds = most < Infinity ? ` from ${least} to ${most}` : least > -Infinity ? ` from ${least} up` : "";
  const fits = (value: unknown): value is number =>
    typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;
  return accept(`a whole number${bounds}`, fits);
}

export function oneOf<Choice extends string>(choices: readonly Choice[], noun: string): Reader<Choice> {
  return (value, where) => {
    const choice = choices.find((each) => each === value);
    if (choice !== undefined) return choice;
    throw new Problem(`${where}: unknown ${noun} ${show(value)} (expected one of ${choices.join(", ")})`);
  };
}

export function optional<Value>(read: Reader<Value>): Reader<Value | undefined> {
  return (value, where) => (value === undefined ? undefined : read(value, where));
}

export function orElse<Value>(read: Reader<Value>, fallback: NoInfer<Value>): Reader<Value> {
  return (value, where) => (value === undefined ? fallback : read(value, where));
}

export function list<Value>(read: Reader<Value>): Reader<Value[]> {
  return (value, where) => sequence(value, where).map((each, index) => read(each, `${where} ${index + 1}`));
}

/** A mapping whose keys the author chooses, as pairs in the order written. */
export function pairs<Value>(readKey: Reader<string>, read: Reader<Value>): Reader<[string, Value][]> {
  return (value, where) =>
    Object.entries(mapping(value, where)).map(([key, each]) => [readKey(key, where), read(each, `${where}, ${key}`)]);
}

/** A mapping with these keys and no others. */
export function record<Value extends object>(readers: { [Key in keyof Value]: Reader<Value[Key]> }): Reader<Value> {
  const known = oneOf(Object.keys(readers), "key");
  return (value, where) => {
    const data = mapping(value, where);
    for (const key of Object.keys(data)) known(key, where);
    const fields = Object.entries<Reader<unknown>>(readers);
    return Object.fromEntries(fields.map(([key, read]) => [key, read(data[key], `${where}, ${key}`)])) as Value;
  };
}
