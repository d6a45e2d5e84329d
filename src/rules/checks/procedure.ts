import type { Check } from "../commands/requests.ts";
import type { Circumstance } from "../core/advantage.ts";
import type { Part } from "../core/parts.ts";
import type { Refusal } from "../core/refusal.ts";
import type { Sheet } from "../model/schema/actor.ts";
import type { Save } from "../model/schema/saves.ts";
import type { Threat } from "../model/statistics/saving-throws.ts";

/** A check of an ability, proficiency, skill or feat of strength. */
export type OwnCheck = Exclude<Check, { kind: "save" | "systemShock" | "morale" }>;

export interface Odds {
  sides: 20 | 100;
  /** The sum of a number to roll under, or else what is added to the die. */
  parts: Part[];
  /** What the roll has to reach; null for a roll under. */
  target: Part | null;
  circumstances: Circumstance[];
}

export interface Peril {
  save: Save;
  threat?: Threat;
  foe?: Sheet;
  dc?: number;
}

/** A way of making checks and saving throws. */
export interface Checking {
  /** The DCs that can be chosen for one, by name. */
  difficulties: Record<string, number>;
  /** Or why this creature cannot try. */
  odds(sheet: Sheet, check: OwnCheck): Odds | Refusal;
  saving(sheet: Sheet, peril: Peril): { parts: Part[]; target: Part };
}
