/** types: client/helpers/client-settings.d.mts. Settings outside the world scope last only as long as the client. */
import { equal, throughJson } from "../server/json.ts";
import type { Data } from "../server/protocol.ts";
import { guarded, Hooks } from "./hooks.ts";
import { request } from "./link.ts";
import { game } from "./state.ts";

interface Setting extends Data {
  scope?: string;
  onChange?: (value: unknown, options: Data, userId: string) => unknown;
}

function cast({ type }: Setting, value: unknown): unknown {
  if (type === Number || type === Boolean || type === String) return (type as (value: unknown) => unknown)(value);
  if (type !== Object) throw new Error("A setting of that type is not modelled by the stand-in");
  return throughJson(value);
}

export class Settings {
  readonly settings = new Map<string, Setting>();
  readonly menus = new Map<string, Data>();
  readonly #values: Data;

  constructor(stored: Data) {
    this.#values = stored;
  }

  register(namespace: string, key: string, setting: Setting): void {
    const id = `${namespace}.${key}`;
    this.settings.set(id, { scope: "client", ...setting, namespace, key, id });
  }

  registerMenu(namespace: string, key: string, menu: Data): void {
    this.menus.set(`${namespace}.${key}`, { ...menu, namespace, key });
  }

  #registered(id: string): Setting {
    const setting = this.settings.get(id);
    if (!setting) throw new Error(`"${id}" is not a registered setting`);
    return setting;
  }

  get(namespace: string, key: string): unknown {
    const id = `${namespace}.${key}`;
    const setting = this.#registered(id);
    return id in this.#values ? cast(setting, this.#values[id]) : throughJson(setting.default);
  }

  async set(namespace: string, key: string, given: unknown): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const setting = this.#registered(id);
    const value = cast(setting, given);
    if (setting.scope !== "world") this.receive(id, value, game.userId);
    else if (!game.ready) throw new Error("A world setting cannot be changed before the game is ready");
    else await request({ type: "setting", key: id, value });
    return value;
  }

  receive(id: string, value: unknown, userId: string): void {
    const known = id in this.#values;
    if (known && equal(this.#values[id], value)) return;
    this.#values[id] = value;
    const setting = this.settings.get(id);
    guarded(`the onChange of ${id}`, () => setting?.onChange?.(cast(setting, value), {}, userId));
    if (setting?.scope !== "world") return;
    // A world setting is a document, created by its first change.
    if (known) Hooks.callAll("updateSetting", { key: id, value }, { value }, {}, userId);
    else Hooks.callAll("createSetting", { key: id, value }, {}, userId);
  }
}
