import type { Spell } from "../../rules/model/schema/items.ts";
import { keyOf } from "../../rules/model/schema/spellcasting.ts";
import { say } from "../common/format.ts";

interface SpellView {
  key: string;
  /** For its element's id, by which a redraw finds the focus again. It is safe in a selector as it stands. */
  slug: string;
  name: string;
  img: string;
  note: string;
  tip: string;
  /** What the search box looks through. */
  words: string;
}

export function levelName(list: Spell["list"], level: number): string {
  return level === 0 ? say(`Memory.minor.${list}`) : say("Memory.level", { level });
}

/** `warning` ends the tooltip. */
export function spellView(spell: Spell, warning = ""): SpellView {
  const { name, img, list, school, sphere, castingTime } = spell;
  const time = say(`Memory.castingTime.${castingTime.unit}`, { value: castingTime.value });
  const kind = list === "priest" ? sphere : school;
  const description = spell.description;
  return {
    key: keyOf(spell),
    slug: keyOf(spell).replace(/[^a-z0-9]/g, (mark) => `-${mark.charCodeAt(0)}-`),
    name,
    img,
    note: [kind, time].filter(Boolean).join(" · "),
    tip: [description, warning].filter(Boolean).join(" — "),
    words: `${name} ${kind}`.toLowerCase(),
  };
}

/** Lowest level first, and by name within each. */
export function byLevel(spells: Spell[]): [level: number, spells: Spell[]][] {
  const sorted = spells.toSorted((a, b) => a.level - b.level || a.name.localeCompare(b.name));
  const levels = new Set(sorted.map(({ level }) => level));
  return [...levels].map((level) => [level, sorted.filter((spell) => spell.level === level)]);
}
