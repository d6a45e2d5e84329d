import { refusalText } from "../../commands/result.ts";
import { chanceToLearn, spellsKnown, whyNotLearn } from "../../rules/campaign/memorization/learn.ts";
import type { Spell } from "../../rules/model/schema/items.ts";
import { areTwins } from "../../rules/model/schema/spellcasting.ts";
import { isInBook, whyBarredToAll } from "../../rules/model/spells/access.ts";
import { explain, say } from "../common/format.ts";
import type { MemorizePlan } from "./plan.ts";
import { byLevel, levelName, spellView } from "./spell.ts";

function candidate({ character, caster }: MemorizePlan, spell: Spell, others: Spell[]): object {
  const why = whyNotLearn(character, caster, spell);
  const chance = chanceToLearn(caster, spell);
  const twin = others.find((other) => areTwins(other, spell));
  return {
    ...spellView(spell, why ? refusalText(why) : say("Memory.chanceIs", { terms: explain(chance) })),
    action: "learn",
    barred: why !== null,
    badge: why ? say(`Memory.Bar.${why.reason}`) : say("Memory.percent", { value: Math.min(chance.value, 100) }),
    twin: twin && say("Memory.reverseOf", { name: twin.name }),
  };
}

/** The wizard spells of castable levels that are not in the book yet. */
export function learningGroups(plan: MemorizePlan): object[] {
  const { caster, catalog } = plan;
  const castable = (level: number): boolean =>
    caster.pools.some(({ list, slots }) => list === "wizard" && slots.some((each) => each.level === level));
  const unknown = [...catalog.values()].filter(
    (spell) => spell.list === "wizard" && castable(spell.level) && !isInBook(caster, spell),
  );
  const most = caster.learning.maxPerLevel;
  return byLevel(unknown).map(([level, spells]) => ({
    title: levelName("wizard", level),
    aside: say(most === null ? "Memory.known" : "Memory.knownOf", {
      known: spellsKnown(caster, level),
      most: most ?? 0,
    }),
    spells: spells
      .toSorted((a, b) => Number(!!whyBarredToAll(caster, a)) - Number(!!whyBarredToAll(caster, b)))
      .map((spell) => candidate(plan, spell, spells)),
  }));
}
