import { hasTrait } from "../creature/conditions.ts";
import { castingOf } from "../magic/casting/lookup.ts";
import { memorize, type MemorizeRequest } from "../memory/memorize.ts";
import { minutesToMemorize } from "../memory/study.ts";
import { MINUTE } from "../expedition/time.ts";
import type { Creature, World } from "../play/world.ts";
import { Refused } from "../refusal.ts";

export interface Study {
  request: MemorizeRequest;
  seconds: number;
}

/** What each caster sits down to. With nothing `asked`, everyone repeats their last list. */
export function studiesOf(world: World, creatures: Creature[], asked?: MemorizeRequest[]): Study[] {
  if (!castingOf(world.options).memorizes) return [];
  return creatures.flatMap(({ id: who, actor, sheet }) => {
    if (sheet.type !== "character") return [];
    const chosen = asked
      ? asked.find((each) => world.find(each.who)?.actor === actor)
      : { spells: sheet.lastMemorized };
    if (!chosen?.spells.length) return [];
    const request: MemorizeRequest = { ...chosen, who };
    return { request, seconds: minutesToMemorize(sheet, request.spells, request.additions) * MINUTE };
  });
}

export function canStudy(world: World, { request: { who } }: Study): boolean {
  const able = !hasTrait(world.creature(who).sheet, "noActions");
  if (!able) world.note("cannotStudy", { who, tone: "bad" });
  return able;
}

/** One caster's list that no longer fits is no reason for the others to lose their rest. */
export function finishStudy(world: World, { request }: Study): void {
  try {
    memorize(world, request);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    world.note("listDoesNotFit", { who: request.who, tone: "bad" });
  }
}
