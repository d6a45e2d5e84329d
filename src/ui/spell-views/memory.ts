import { studyMinutes, studyTime } from "../../rules/campaign/memorization/study.ts";
import type { Spell } from "../../rules/model/schema/items.ts";
import { inMemory } from "../../rules/model/spells/spent.ts";
import { say } from "../common/format.ts";
import { choiceGroups } from "./choices.ts";
import { learningGroups } from "./learning.ts";
import type { MemorizePlan } from "./plan.ts";
import { misfitViews, poolView } from "./slots.ts";

/** One for each list that the character casts from, and one for adding to a spellbook. */
export type Page = Spell["list"] | "learn";

function pagesOf({ caster }: MemorizePlan): Page[] {
  const lists = [...new Set(caster.pools.map(({ list }) => list))];
  return lists.includes("wizard") ? [...lists, "learn"] : lists;
}

function guideTo(page: Page, { caster }: MemorizePlan): string {
  if (page === "learn") return say(game.user.isGM ? "Memory.Guide.learnGM" : "Memory.Guide.learn");
  if (page === "wizard" && caster.book.length === 0) return say("Memory.Guide.emptyBook");
  const higher = caster.pools.some((pool) => pool.list === page && pool.fillsHigherSlots);
  return say(higher ? "Memory.Guide.higher" : "Memory.Guide.choose");
}

function loadoutViews(plan: MemorizePlan): object {
  const { loadouts, lastMemorized } = plan.character;
  return {
    yesterday: lastMemorized.length > 0 && { current: plan.matches(lastMemorized) },
    saved: loadouts.map(({ name, spells }) => ({ name, current: plan.matches(spells) })),
  };
}

export function memoryView(plan: MemorizePlan, asked: Page | null): object {
  const pages = pagesOf(plan);
  const page = pages.find((each) => each === asked) ?? pages[0];
  if (!page) return { noCaster: true };
  const list = page === "learn" ? "wizard" : page;
  const time = studyTime(studyMinutes(inMemory(plan.character), plan.copies));
  return {
    pages: pages.map((id) => ({ id, label: say(`Memory.Page.${id}`), active: id === page })),
    guide: guideTo(page, plan),
    groups: page === "learn" ? learningGroups(plan) : choiceGroups(plan, page),
    pools: plan.caster.pools.filter((pool) => pool.list === list).map((pool) => poolView(plan, pool)),
    misfits: misfitViews(plan),
    missing: plan.missing.length > 0 ? say("Memory.missing", { names: plan.missing.join(", ") }) : "",
    loadouts: loadoutViews(plan),
    time: say(`Memory.${time.key}`, time.data),
  };
}
