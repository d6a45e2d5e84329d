import * as v from "valibot";
import { copy, equal } from "../../core/changes.ts";
import { formatFormula, repeatFormula } from "../../core/formula.ts";
import { refuse } from "../../core/refusal.ts";
import { formulaOf, type Rule } from "../../core/roll.ts";
import { fields, lineNumber, text } from "../../core/schemas.ts";
import type { Activity, Scaling } from "../../model/schema/activity.ts";
import { STATS } from "../../model/schema/effect.ts";
import type { Spell } from "../../model/schema/items.ts";
import { casterLevel } from "../../model/statistics/statistics.ts";
import type { Creature, Draft } from "../../state/draft.ts";
import { takeOffer, type Answering } from "../../state/offers.ts";
import type { NoteLine, Offer } from "../../state/report.ts";
import { whyNotItsTurn } from "../turn/action.ts";
import { resolveActivity } from "./activity.ts";
import { trackSustained } from "./sustained.ts";
import { prepareCasting, type ActivityRequest, type Casting } from "./targets.ts";

export const DOUBLINGS = ["hitPoints", "hitDice", "images", "modifiers", "duration", "area"] as const;
type Doubling = (typeof DOUBLINGS)[number];
type Aim = Partial<ActivityRequest>;

function twice(formula: string): string {
  return formula && formatFormula(repeatFormula(formulaOf(formula), 2));
}

function grow(...scalings: Scaling[]): void {
  for (const each of scalings)
    Object.assign(each, { base: each.base * 2, step: each.step * 2, max: each.max && each.max * 2 });
}

const DOUBLE: Record<Doubling, (activity: Activity) => void> = {
  hitPoints({ hitPoints, effect: { ongoing } }) {
    // What `harm` rolls is what its victim has left.
    if (hitPoints.change === "harm") return;
    [hitPoints.formula, ongoing.formula] = [twice(hitPoints.formula), twice(ongoing.formula)];
    grow(hitPoints.bonus);
  },
  hitDice({ hitDice }) {
    hitDice.formula = twice(hitDice.formula);
  },
  images({ effect: { images } }) {
    images.formula = twice(images.formula);
    grow(images.bonus);
  },
  modifiers({ effect: { modifiers, growing, ability } }) {
    for (const stat of STATS) modifiers[stat] *= 2;
    ability.formula = twice(ability.formula);
    grow(growing.amount);
  },
  duration({ effect, area }) {
    effect.durationDice = twice(effect.durationDice);
    grow(effect.duration, area.rounds);
  },
  area({ area }) {
    if (area.shape) grow(area.size);
  },
};

function doubled(activity: Activity, doubling: Doubling): Activity {
  const changed = copy(activity);
  DOUBLE[doubling](changed);
  return changed;
}

/** An offer holds only flat data, so the spell's aim travels as text. */
function aimedAs(data: NonNullable<Offer["data"]>): Aim {
  return JSON.parse(String(data.aim)) as Aim;
}

function* resolveDoubled(draft: Draft, given: Casting, aim: Aim, doubling: Doubling): Rule {
  const { caster, source, level } = given;
  const stronger = { ...source, activity: doubled(source.activity, doubling) };
  // Only a larger area changes who is caught.
  const casting =
    doubling === "area" ? prepareCasting(draft, caster, stronger, level, aim) : { ...given, source: stronger };
  draft.note(`doubles.${doubling}`, { who: caster.id, tone: "good" });
  trackSustained(draft, casting);
  yield* resolveActivity(draft, casting);
}

/** A natural 20 doubles one of the spell's numbers. Where it has several, the spell waits on the card for the choice. */
export function* resolveCritical(draft: Draft, casting: Casting, request: ActivityRequest): Rule {
  const { caster, source } = casting;
  const open = DOUBLINGS.filter(
    (each) => (each !== "area" || casting.area) && !equal(doubled(source.activity, each), source.activity),
  );
  const { targets, area, cover, edge, modifier } = request;
  const aim = { targets, area, cover, edge, modifier };
  if (open.length > 1) {
    const offers = open.map((effect) => ({
      name: `double.${effect}`,
      data: { who: caster.id, item: source.id, effect, aim: JSON.stringify(aim) },
      forAll: caster.friendly,
    }));
    draft.note("choosesDoubling", { who: caster.id, tone: "good", offers });
  } else if (open[0]) yield* resolveDoubled(draft, casting, aim, open[0]);
  else {
    draft.note("doubles.byHand", { who: caster.id, tone: "good" });
    yield* resolveActivity(draft, casting);
  }
}

/** Settles a card's offer about one spell, so that it is taken only once. */
function take(
  draft: Draft,
  id: string,
  index: number,
  key: string,
): { line: NoteLine; caster: Creature; spell: Spell } {
  const line = takeOffer(draft, { card: id, line: index }, "offerTaken");
  if (line.key !== key) refuse("noCard");
  draft.parent = id;
  const caster = draft.creature(line.who ?? "");
  const spell = caster.actorData.items[String(line.offers?.[0]?.data?.item)];
  return spell?.type === "spell" ? { line, caster, spell } : refuse("noItem");
}

/** Finishes the critical casting on that line of a card, with the chosen effect doubled. */
export const DoubleEffectRequest = fields({ who: text, card: text, line: lineNumber, effect: text });
export type DoubleEffectRequest = v.InferOutput<typeof DoubleEffectRequest>;

export function* doubleEffect(draft: Draft, { who, card, line: index, effect }: DoubleEffectRequest): Rule {
  const { line, caster, spell } = take(draft, card, index, "choosesDoubling");
  if (caster.id !== who) refuse("notYours");
  const doubling = DOUBLINGS.find((each) => each === effect);
  const aim = line.offers?.find(({ data }) => data?.effect === effect)?.data;
  if (!doubling || !aim) refuse("badRequest", { field: "effect" });

  const combatant = draft.combatant(who);
  if (draft.gameView.card(card)?.report.elapsed !== (draft.fight?.elapsed ?? null) && combatant)
    draft.enforce({ reason: "momentPassed" });
  if (combatant && draft.fight?.count !== null && !whyNotItsTurn(draft, combatant)) draft.onCount = who;
  draft.title = { key: "cast", who, name: spell.name };
  const request = aimedAs(aim);
  yield* resolveDoubled(
    draft,
    prepareCasting(draft, caster, spell, casterLevel(caster.actorData, spell), request),
    request,
    doubling,
  );
}

export function liftPenance(draft: Draft, { card, line }: Answering): void {
  const { caster, spell } = take(draft, card, line, "owesPenance");
  if (spell.lapse === "penance") spell.lapse = "";
  draft.title = { key: "penance", who: caster.id };
  draft.note("penanceDone", { who: caster.id, data: { name: spell.name }, secret: ["name"], tone: "good" });
}
