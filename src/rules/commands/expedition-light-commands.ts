import { text, whole } from "../core/schemas.ts";
import { light, putOut, setLight } from "../resolve/light/lighting.ts";
import type { Commands } from "./registry.ts";

export interface LightRequests {
  /** Without `item`, the best light at hand. */
  light: { who: string; item?: string };
  /** Without `item`, the brightest that is burning. */
  putOut: { who: string; item?: string };
  setLight: { who: string; item: string; minutes: number };
}

export const MOST_MINUTES = 9999;

export const LIGHT_COMMANDS: Commands<LightRequests> = {
  light: { rule: light, shape: { who: text, "item?": text } },
  putOut: { rule: putOut, shape: { who: text, "item?": text } },
  setLight: { rule: setLight, gmOnly: true, shape: { who: text, item: text, minutes: whole(0, MOST_MINUTES) } },
};
