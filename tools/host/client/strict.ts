// Read by promises, JSON, debuggers and test matchers on any object.
export const PROBES = new Set(["then", "toJSON", "toHTML", "__esModule", "$$typeof", "nodeType", "asymmetricMatch"]);

/** Makes reading an unknown member an error, so that the system cannot lean on something that is not modelled. */
export function strict<T extends object>(name: string, members: T): T {
  return new Proxy(members, {
    get(target, key, receiver): unknown {
      if (typeof key === "symbol" || key in target || PROBES.has(key)) return Reflect.get(target, key, receiver);
      throw new Error(`${name}.${key} is not modelled by the Foundry stand-in`);
    },
  });
}
