import { refusalText } from "../../commands/result.ts";
import { isKnown, knownAt, mostKnown, whyNotKnow } from "../../rules/campaign/memorization/known.ts";
import type { SpellPool } from "../../rules/model/character/spell-slots.ts";
import type { Spell } from "../../rules/model/schema/items.ts";
import { whyBarredToAll } from "../../rules/model/spells/access.ts";
import { say } from "../common/format.ts";
import type { MemorizePlan } from "./plan.ts";
import { byLevel, levelName, spellView } from "./spell.ts";

function knownTally(
  { character, caster }: MemorizePlan,
  list: Spell["list"],
  level: number,
): { known: number; most: number } {
  return { known: knownAt(character, list, level).length, most: mostKnown(caster, list, level) };
}

function unknownGroups(plan: MemorizePlan, list: Spell["list"]): object[] {
  const { character, caster, catalog } = plan;
  const open = [...catalog.values()].filter(
    (spell) => spell.list === list && !whyBarredToAll(caster, spell) && !isKnown(character, spell),
  );
  return byLevel(open)
    .sort(([a], [b]) => Number(a === 0) - Number(b === 0))
    .map(([level, spells]) => ({
      title: levelName(list, level),
      aside: say("Memory.knownTally", knownTally(plan, list, level)),
      spells: spells.map((spell) => {
        const why = whyNotKnow(character, caster, spell);
        return { ...spellView(spell, why ? refusalText(why) : ""), action: "learn", barred: why !== null };
      }),
    }));
}

function knownPool(plan: MemorizePlan, { className, casterLevel, list, slots, minor }: SpellPool): object {
  const levels = [...slots.map(({ level }) => level), ...(minor > 0 ? [0] : [])].map((level) => {
    const { known, most } = knownTally(plan, list, level);
    const held = knownAt(plan.character, list, level).map(({ name, img, lapse }) => ({
      known: true,
      label: name,
      img,
      note: lapse && say(`Lapse.${lapse}`),
    }));
    const free = Array.from({ length: most - known }, () => ({ label: say("Memory.emptySlot") }));
    const used = say("Memory.used", { filled: known, slots: most });
    return { title: levelName(list, level), used, full: known >= most, slots: [...held, ...free] };
  });
  return { title: className, casterLevel: say("Memory.casterLevel", { level: casterLevel }), levels };
}

/** The window where spells are known once and for all: a click learns one, and there is nothing to prepare. */
export function knownView(plan: MemorizePlan, asked: string | null): object {
  const { pools } = plan.caster;
  const lists = [...new Set(pools.map(({ list }) => list))];
  const list = lists.find((each) => each === asked) ?? lists[0];
  if (!list) return { noCaster: true };
  return {
    pages: lists.map((id) => ({ id, label: say(`SpellList.${id}`), active: id === list })),
    guide: say("Memory.Guide.known"),
    groups: unknownGroups(plan, list),
    pools: pools.filter((pool) => pool.list === list).map((pool) => knownPool(plan, pool)),
  };
}
