import type { Power, Spell } from "../model/schema/items.ts";
import type { Area } from "../model/spells/area.ts";
import type { Draft } from "./draft.ts";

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

export function endZone(draft: Draft, id: string): void {
  const zone = draft.zones[id];
  if (!zone) return;
  draft.note("zoneEnds", { who: zone.caster, data: { name: zone.source.name }, secret: ["name"] });
  Reflect.deleteProperty(draft.zones, id);
}
