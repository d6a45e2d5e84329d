/** types: common/utils/helpers.d.mts */
import { isPlain, isReplacement, replacement } from "../server/json.ts";
import type { Data } from "../server/protocol.ts";

export { randomID } from "../server/json.ts";

/** Copies plain objects and arrays; sets, maps and class instances are shared with the original. */
export function deepClone<T>(value: T): T {
  if (typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlain(value)) return value;
  const copy: Data = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = deepClone(copy[key]);
  return copy as T;
}

export function deepFreeze<T>(value: T): T {
  if (Array.isArray(value) || isPlain(value)) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

export function getProperty(object: unknown, path: string): unknown {
  const step = (value: unknown, key: string): unknown =>
    typeof value === "object" && value !== null && key in value ? (value as Data)[key] : undefined;
  return step(object, path) ?? path.split(".").reduce(step, object);
}

export const hasProperty = (object: unknown, path: string): boolean => getProperty(object, path) !== undefined;

export function setProperty(object: object, path: string, value: unknown): boolean {
  if (/(^|\.)(__proto__|constructor|prototype)(\.|$)/.test(path)) return false;
  const keys = path.includes(".") ? path.split(".") : [path];
  const last = keys.pop() ?? "";
  const target = keys.reduce((parent, key) => (parent[key] ??= {}) as Data, object as Data);
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

function expand(value: unknown): unknown {
  if (typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(expand);
  if (isReplacement(value)) return replacement(expand((value as Data).value));
  return isPlain(value) ? expandObject(value) : value;
}

/** assumption: dotted-keys-expand */
export function expandObject(object: Data): Data {
  const expanded: Data = {};
  for (const path of Object.keys(object)) {
    const value = expand(object[path]);
    // Most keys are plain names, which need none of the checks below.
    if (!/[.=]|proto|constructor/.test(path)) expanded[path] = value;
    else if (!/(^|\.)[-=]=/.test(path)) setProperty(expanded, path, value);
    else throw new Error(`"${path}" is deprecated in version 14: use _del or _replace`);
  }
  return expanded;
}

export function flattenObject(object: Data): Data {
  const leaves: [string, unknown][] = [];
  const visit = (branch: Data, prefix: string): void => {
    for (const [key, value] of Object.entries(branch)) {
      if (isPlain(value) && !isEmpty(value)) visit(value, `${prefix}${key}.`);
      else leaves.push([prefix + key, value]);
    }
  };
  visit(object, "");
  return Object.fromEntries(leaves);
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return (Array.isArray(value) || isPlain(value)) && Object.keys(value).length === 0;
}

/** Only with its default options, which change the original. */
export function mergeObject(original: Data, other: Data = {}, options?: Data): Data {
  if (options) throw new Error("The options of mergeObject are not modelled by the stand-in");
  const mergeInto = (target: Data, changes: Data): Data => {
    for (const [key, value] of Object.entries(changes)) {
      const current = target[key];
      target[key] = isPlain(current) && isPlain(value) ? mergeInto(current, value) : value;
    }
    return target;
  };
  return mergeInto(original, expandObject(other));
}

export function debounce(callback: (...args: unknown[]) => unknown, delay: number): (...args: unknown[]) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(() => callback(...args), delay);
  };
}

export function escapeHTML(value: unknown): string {
  const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
  return String(value).replace(/[&<>"']/g, (character) => entities[character] ?? character);
}
