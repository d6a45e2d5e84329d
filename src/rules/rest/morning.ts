import type { MemorizeRequest } from "../campaign/memorization/memorize.ts";
import { copiesOf, inMemory, studyMinutes, tally } from "../campaign/memorization/study.ts";
import { MINUTE } from "../core/time.ts";
import { castingOf } from "../magic/casting/lookup.ts";
import type { Character } from "../model/schema/actor.ts";
import { casterOf } from "../model/spells/access.ts";
import { Allotment } from "../model/spells/allotment.ts";
import { withoutSpent } from "../model/spells/spent.ts";
import { hasTrait } from "../model/statistics/conditions.ts";
import type { Creature, World } from "../state/draft.ts";

export interface Study {
  request: MemorizeRequest;
  seconds: number;
}

/** One caster who cannot study is no reason for the others to lose their rest, so the card says so and goes on. */
function sitDown(world: World, character: Character, request: MemorizeRequest): Study | null {
  const { who, spells, additions } = request;
  const copies = copiesOf(character, spells, additions);
  if (hasTrait(character, "noActions")) world.note("cannotStudy", { who, tone: "bad" });
  else if (!copies || new Allotment(casterOf(character), copies).misfits.length > 0)
    world.note("listDoesNotFit", { who, tone: "bad" });
  else {
    const open = withoutSpent(character, copies);
    if (open.length < copies.length) world.note("slotsStillSpent", { who });
    const seconds = studyMinutes(inMemory(character), open) * MINUTE;
    return { request: { ...request, spells: tally(open) }, seconds };
  }
  return null;
}

/** What each caster is to memorize. With nothing `asked`, everyone repeats their last list. */
export function beginStudies(world: World, creatures: Creature[], asked?: MemorizeRequest[]): Study[] {
  if (!castingOf(world.options).memorizes) return [];
  return creatures.flatMap(({ id: who, actor, sheet }) => {
    if (sheet.type !== "character") return [];
    const chosen = asked
      ? asked.find((each) => world.find(each.who)?.actor === actor)
      : { spells: sheet.lastMemorized };
    const listless = !chosen?.spells.length && sheet.lastMemorized.length === 0;
    if (listless && casterOf(sheet).pools.some(({ slots }) => slots.length > 0)) world.note("noLastList", { who });
    return chosen?.spells.length ? (sitDown(world, sheet, { ...chosen, who }) ?? []) : [];
  });
}
