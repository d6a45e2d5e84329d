import { PROBES } from "../client/strict.ts";

/**
 * Ends a class's prototype chain with a trap, so that reading a member the stand-in lacks throws.
 * Unlike a proxy around each instance, this leaves private fields and identity alone.
 */
export function refuseUnknownMembers(base: { name: string; prototype: object }): void {
  const trap = new Proxy(
    {},
    {
      get(target, key, receiver: object): unknown {
        if (typeof key === "symbol" || key in target || PROBES.has(key)) return Reflect.get(target, key, receiver);
        throw new Error(`${base.name}#${key} is not modelled by the stand-in.`);
      },
    },
  );
  Object.setPrototypeOf(base.prototype, trap);
}

/** An override that Foundry would call and the stand-in would not must not pass unnoticed. */
export function refuseOverrides(instance: object, names: readonly string[]): void {
  const found = names.find((name) => name in instance);
  if (found) throw new Error(`${instance.constructor.name} defines ${found}, which the stand-in never calls.`);
}

export function refuseUnknownKeys(value: object, known: readonly string[], what: string): void {
  const found = Object.keys(value).find((key) => !known.includes(key));
  if (found) throw new Error(`${what}: "${found}" is not modelled by the stand-in.`);
}
