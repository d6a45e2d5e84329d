import { refusalText } from "../../commands/result.ts";
import type { Spell } from "../../rules/model/schema/items.ts";
import { areTwins } from "../../rules/model/schema/spellcasting.ts";
import { isInBook, whyBarredToAll } from "../../rules/model/spells/access.ts";
import { say } from "../common/format.ts";
import type { MemorizePlan } from "./plan.ts";
import { byLevel, levelName, spellView } from "./spell.ts";

/** A wizard sees the whole book, even what is beyond use. A priest sees only what can be prayed for. */
function isOffered({ caster }: MemorizePlan, spell: Spell): boolean {
  return spell.list === "wizard" && spell.level > 0 ? isInBook(caster, spell) : !whyBarredToAll(caster, spell);
}

function choice(plan: MemorizePlan, spell: Spell, others: Spell[]): object {
  const count = plan.count(spell);
  const prepared = spell.level === 0 && count > 0;
  const why = prepared ? null : plan.allotment.whyNot(spell);
  const twin = others.find((other) => areTwins(other, spell));
  return {
    ...spellView(spell, why ? refusalText(why) : ""),
    action: "choose",
    repeats: spell.level > 0,
    chosen: count > 0,
    barred: why !== null,
    badge: count > 0 && spell.level > 0 ? say("Memory.copies", { count }) : "",
    prepared,
    twin: twin && say("Memory.reverseOf", { name: twin.name }),
  };
}

/** A long list scrolls a level's spells away from its slots, so each heading repeats how many are free. */
export function room({ today }: MemorizePlan, list: Spell["list"], level: number): string {
  const slots = today.slots.filter((slot) => slot.pool.list === list && slot.level === level);
  if (slots.length === 0) return say("Memory.locked");
  return say("Memory.free", { free: slots.filter(({ spell }) => !spell).length, slots: slots.length });
}

/** The spells of one list that can be chosen, in groups by level. Minor magic is last, since it seldom changes. */
export function choiceGroups(plan: MemorizePlan, list: Spell["list"]): object[] {
  const offered = [...plan.catalog.values()].filter((spell) => spell.list === list && isOffered(plan, spell));
  return byLevel(offered)
    .sort(([a], [b]) => Number(a === 0) - Number(b === 0))
    .map(([level, spells]) => ({
      title: levelName(list, level),
      aside: room(plan, list, level),
      spells: spells.map((spell) => choice(plan, spell, spells)),
    }));
}
