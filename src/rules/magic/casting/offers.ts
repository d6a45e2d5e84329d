import type { Requests } from "../../commands/requests.ts";
import { refuse } from "../../core/refusal.ts";
import type { Procedure } from "../../core/roll.ts";
import type { Spell } from "../../model/schema/items.ts";
import { casterLevel } from "../../model/statistics/statistics.ts";
import { aimedAs, DOUBLINGS, resolveDoubled } from "../../resolve/magic/critical-casting.ts";
import { prepareCasting } from "../../resolve/magic/targets.ts";
import { whyNotItsTurn } from "../../resolve/turn/action.ts";
import type { Creature, World } from "../../state/draft.ts";
import { takeOffer } from "../../state/offers.ts";
import type { NoteLine } from "../../state/report.ts";

/** Settles a card's offer about one spell, so that it is taken only once. */
function take(
  world: World,
  id: string,
  index: number,
  key: string,
): { line: NoteLine; caster: Creature; spell: Spell } {
  const line = takeOffer(world, { card: id, line: index }, "offerTaken");
  if (line.key !== key) refuse("noCard");
  world.parent = id;
  const caster = world.creature(line.who ?? "");
  const spell = caster.sheet.items[String(line.offers?.[0]?.data?.item)];
  return spell?.type === "spell" ? { line, caster, spell } : refuse("noItem");
}

export function* doubleEffect(world: World, { who, card, line: index, effect }: Requests["doubleEffect"]): Procedure {
  const { line, caster, spell } = take(world, card, index, "choosesDoubling");
  if (caster.id !== who) refuse("notYours");
  const doubling = DOUBLINGS.find((each) => each === effect);
  const aim = line.offers?.find(({ data }) => data?.effect === effect)?.data;
  if (!doubling || !aim) refuse("badRequest", { field: "effect" });

  const member = world.member(who);
  if (world.table.card(card)?.report.elapsed !== (world.fight?.elapsed ?? null) && member)
    world.uphold({ reason: "momentPassed" });
  if (member && world.fight?.count !== null && !whyNotItsTurn(world, member)) world.onCount = who;
  world.title = { key: "cast", who, name: spell.name };
  const request = aimedAs(aim);
  yield* resolveDoubled(
    world,
    prepareCasting(world, caster, spell, casterLevel(caster.sheet, spell), request),
    request,
    doubling,
  );
}

export function liftPenance(world: World, { card, line }: Requests["liftPenance"]): void {
  const { caster, spell } = take(world, card, line, "owesPenance");
  if (spell.lapse === "penance") spell.lapse = "";
  world.title = { key: "penance", who: caster.id };
  world.note("penanceDone", { who: caster.id, data: { name: spell.name }, secret: ["name"], tone: "good" });
}
