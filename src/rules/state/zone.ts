import type { Power, Spell } from "../model/schema/items.ts";
import type { Area } from "../model/spells/area.ts";

/** An area that stays on the map. */
export interface Zone {
  scene: string;
  area: Area;
  /** A copy, since the scroll that made it may be gone. */
  source: Spell | Power;
  caster: string;
  level: number;
  /** World time in seconds; `endsAt` is null for one that lasts until the GM deletes it. */
  startedAt: number;
  endsAt: number | null;
}
