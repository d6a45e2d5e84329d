import type { Data, Source } from "./protocol.ts";

/** Embedded collections by parent document, then by field name. */
export const EMBEDDED: Record<string, Record<string, string> | undefined> = {
  Actor: { items: "Item", effects: "ActiveEffect" },
  ActorDelta: { items: "Item", effects: "ActiveEffect" },
  Item: { effects: "ActiveEffect" },
  Scene: { tokens: "Token", walls: "Wall", levels: "Level", regions: "Region", lights: "AmbientLight", notes: "Note" },
  RollTable: { results: "TableResult" },
  JournalEntry: { pages: "JournalEntryPage" },
  Region: { behaviors: "RegionBehavior" },
  Combat: { combatants: "Combatant" },
};

export function collectionField(parentName: string, documentName: string): string {
  const field = Object.entries(EMBEDDED[parentName] ?? {}).find(([, name]) => name === documentName)?.[0];
  if (!field) throw new Error(`${documentName} is not an embedded document of ${parentName}`);
  return field;
}

// Operators are kept in a serialized form throughout. types: common/data/operators.d.mts
const OPERATOR = "__$OPERATOR$__";
export const DELETION: Data = Object.freeze({ [OPERATOR]: "ForcedDeletion" });
export const replacement = (value: unknown): Data => ({ [OPERATOR]: "ForcedReplacement", value });

const isObject = (value: unknown): value is Data => typeof value === "object" && value !== null;
export const isDeletion = (value: unknown): boolean => isObject(value) && value[OPERATOR] === "ForcedDeletion";
export const isReplacement = (value: unknown): boolean => isObject(value) && value[OPERATOR] === "ForcedReplacement";

/** An object literal from any realm, and not an operator. */
export function isPlain(value: unknown): value is Data {
  if (!isObject(value) || OPERATOR in value) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

export function throughJson<T>(value: T): T {
  return value === undefined ? value : (JSON.parse(JSON.stringify(value)) as T);
}

export function equal(a: unknown, b: unknown): boolean {
  if (!isObject(a) || !isObject(b)) return a === b;
  if (Array.isArray(a) !== Array.isArray(b)) return false;
  return [...new Set([...Object.keys(a), ...Object.keys(b)])].every((key) => equal(a[key], b[key]));
}

export function randomID(length = 16): string {
  const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from({ length }, () => alphabet.charAt(Math.random() * alphabet.length)).join("");
}

export const isId = (value: unknown): value is string => typeof value === "string" && /^[a-zA-Z0-9]{16}$/.test(value);

/** A copy with every operator carried out. */
export function resolved(value: unknown): unknown {
  if (isReplacement(value)) return resolved((value as Data).value);
  if (Array.isArray(value)) return value.map(resolved);
  return isPlain(value) ? merge({}, value) : value;
}

/** A token's delta holds embedded collections although it is not in one. */
export const innerDocument = (documentName: string, key: string): string =>
  documentName === "Token" && key === "delta" ? "ActorDelta" : "";

/** Applies changes in place: objects merge, embedded collections merge by id, and other arrays are replaced. */
export function merge(target: Data, changes: Data, documentName = ""): Data {
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined || key === "__proto__") continue;
    const current = target[key];
    const child = EMBEDDED[documentName]?.[key];
    if (isDeletion(value)) Reflect.deleteProperty(target, key);
    else if (child && Array.isArray(value) && Array.isArray(current)) {
      mergeById(current as Source[], value as Source[], child);
    } else if (isPlain(value) && isPlain(current)) merge(current, value, innerDocument(documentName, key));
    else target[key] = resolved(value);
  }
  return target;
}

function mergeById(sources: Source[], entries: Source[], documentName: string): void {
  for (const entry of entries) {
    entry._id ||= randomID();
    const existing = sources.find((source) => source._id === entry._id);
    if (existing) merge(existing, entry, documentName);
    else sources.push(resolved(entry) as Source);
  }
}
