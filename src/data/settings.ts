import { soundOptions, type Option, type RuleOptions } from "../rules/core/options.ts";
import type { PlayClock } from "../rules/core/play-clock.ts";
import { FORMAT } from "../rules/core/upgrade.ts";

export const SYSTEM_ID = "speed-factor";

/** A document, by UUID, or a pack that is still stored in an older format. */
export interface Left {
  id: string;
  format: number;
}

interface Settings {
  /** The format that the world is stored in. */
  upgrade: { format: number; left: Left[] };
  /** One value, so that a preset arrives whole. What it leaves out is the house rule. */
  rules: Partial<RuleOptions>;
  playClock: PlayClock;
  /** The welcome card has been posted, or was not wanted. */
  welcomed: boolean;
  dualNotation: boolean;
}

// The type definitions want each setting declared by hand.
interface SettingStore {
  register(namespace: string, key: keyof Settings, config: object): void;
  get<Key extends keyof Settings>(namespace: string, key: Key): Settings[Key];
  set<Key extends keyof Settings>(namespace: string, key: Key, value: Settings[Key]): Promise<unknown>;
}
const store = (): SettingStore => game.settings as unknown as SettingStore;

export function registerSettings(onChange: () => void): void {
  store().register(SYSTEM_ID, "rules", { scope: "world", config: false, type: Object, default: {}, onChange });
  const first = { format: 1, left: [] };
  store().register(SYSTEM_ID, "upgrade", { scope: "world", config: false, type: Object, default: first });
  const stopped = { seconds: 0, at: null };
  store().register(SYSTEM_ID, "playClock", { scope: "world", config: false, type: Object, default: stopped });
  store().register(SYSTEM_ID, "welcomed", { scope: "world", config: false, type: Boolean, default: false });
  store().register(SYSTEM_ID, "dualNotation", {
    name: "SF.Setting.dualNotation.name",
    hint: "SF.Setting.dualNotation.hint",
    scope: "client",
    config: true,
    type: Boolean,
    default: false,
    onChange,
  });
}

export function setting<Key extends keyof Settings>(key: Key): Settings[Key] {
  return store().get(SYSTEM_ID, key);
}

export async function saveSetting<Key extends keyof Settings>(key: Key, value: Settings[Key]): Promise<void> {
  // A newer release's world is left as it is, and its GM has been told so.
  if (setting("upgrade").format <= FORMAT) await store().set(SYSTEM_ID, key, value);
}

/** As the GM has chosen them. A fight keeps its rules until its round ends: see `optionsInForce`. */
export function ruleOptions(): RuleOptions {
  return soundOptions({ ...setting("rules") });
}

export function option<Key extends Option>(key: Key): RuleOptions[Key] {
  return ruleOptions()[key];
}
