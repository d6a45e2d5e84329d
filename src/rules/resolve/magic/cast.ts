import type { Requests } from "../../commands/requests.ts";
import { repeatFormula } from "../../core/formula.ts";
import { refuse, type Refusal } from "../../core/refusal.ts";
import { formulaOf, rollDice, withinCap, type Procedure } from "../../core/roll.ts";
import { formulasOf, scaled, type Activity } from "../../model/schema/activity.ts";
import type { Sheet } from "../../model/schema/actor.ts";
import type { Spell } from "../../model/schema/items.ts";
import { whyArmorHinders } from "../../model/spells/class-limits.ts";
import { hasTrait } from "../../model/statistics/conditions.ts";
import { casterLevel } from "../../model/statistics/statistics.ts";
import type { Creature, World } from "../../state/draft.ts";
import type { Member } from "../../state/fight.ts";
import { asMet } from "../../state/ties.ts";
import { castingOf, readySpells } from "../casting/casting-methods.ts";
import { whyCannotCast } from "../casting/interruption.ts";
import { makeWayFor } from "../casting/running.ts";
import { spendAction, takeTurn } from "../turn/action.ts";
import { orderingOf } from "../turn/order-of-play.ts";
import { announce, resolveActivity } from "./activity.ts";
import { resolveCritical } from "./critical-casting.ts";
import { sufferMishap } from "./mishap.ts";
import { trackSustained } from "./sustained.ts";
import { prepareCasting } from "./targets.ts";

export function castableSpells(sheet: Sheet): Spell[] {
  return readySpells(sheet).filter((spell) => !whyCannotCast(sheet, spell) && !whyArmorHinders(sheet, spell));
}

export function spellOf({ sheet }: Creature, id: string): Spell {
  const spell = sheet.items[id];
  return spell?.type === "spell" ? spell : refuse("noItem");
}

export function whyNotThisSpell(sheet: Sheet, spell: Spell): Refusal | null {
  return (
    castingOf(sheet.options).whyNotReady(sheet, spell) ?? whyCannotCast(sheet, spell) ?? whyArmorHinders(sheet, spell)
  );
}

/** §7.3 and §7.4: only ambushers cast in a surprise round, having prepared the spell beforehand. */
function castInSurprise(world: World, caster: Creature, member: Member, spell: Spell): void {
  if (world.fight?.sides[member.side]?.surprise !== "ambushing") refuse("noSpellsInSurprise");
  if (spell.castingTime.unit === "rounds" && spell.castingTime.value > 1) refuse("tooSlowForSurprise");
  castUndeclared(world, caster, member);
}

/** With no declaration, a spell is the turn's action and takes effect at once. */
function castUndeclared(world: World, caster: Creature, member: Member): void {
  if (member.turn.moved > 0 && world.options.casterMovement !== "free") refuse("movedBeforeCasting");
  spendAction(world, caster, "cast");
}

function upholdDeclared({ turn }: Member, spell: Spell): void {
  const { declaration } = turn;
  if (declaration?.state === "lost") refuse("spellLost");
  if (declaration?.state === "cast") refuse("actionSpent");
  if (declaration?.spell !== spell.id) refuse("notDeclared", { name: spell.name });
}

export function* cast(world: World, request: Requests["cast"]): Procedure {
  const caster = world.creature(request.who);
  const spell = spellOf(caster, request.item);
  const member = takeTurn(world, caster);
  if (member && !member.turn.declaration && !orderingOf(world.options).declares) castUndeclared(world, caster, member);
  else if (member && world.fight?.phase === "surprise") castInSurprise(world, caster, member, spell);
  else if (member) upholdDeclared(member, spell);
  world.uphold(whyNotThisSpell(asMet(world, caster), spell));
  const casting = prepareCasting(world, caster, spell, casterLevel(caster.sheet, spell), request);
  yield* announce(casting);

  // This holds too for a spell that the GM forces through out of turn, or it could be lost a second time.
  const turn = world.member(caster.id)?.turn;
  if (turn?.declaration?.spell === spell.id && turn.declaration.state === "pending") {
    turn.declaration.state = "cast";
    turn.action = "cast";
  }
  world.title = { key: "cast", who: caster.id, name: spell.name };
  world.note("casts", { who: caster.id, data: { name: spell.name }, secret: ["name"] });
  const procedure = castingOf(world.options);
  if (yield* miscasts(world, caster, spell)) {
    procedure.spoil(spell, caster.sheet);
    return;
  }
  const attempt = yield* procedure.attempt(world, caster, spell, request);
  if (attempt === "mishap") yield* sufferMishap(world, caster, spell);
  if (attempt === "mishap" || attempt === "failure") return;
  makeWayFor(world, caster, spell, casting.level);
  trackSustained(world, casting);
  yield* attempt === "critical" ? resolveCritical(world, casting, request) : resolveActivity(world, casting);
}

const PERCENT = 20;

/** With numeric conditions, a deafened caster can get the words wrong, and the spell is then spent for nothing. */
export function* miscasts(world: World, caster: Creature, { components }: Spell): Procedure<boolean> {
  if (world.options.conditions !== "numeric" || !components.verbal) return false;
  if (!hasTrait(asMet(world, caster), "noHearing")) return false;
  const [roll = 0] = yield* rollDice(1, 100);
  world.note(roll <= PERCENT ? "miscast" : "castDeaf", { who: caster.id, data: { roll } });
  return roll <= PERCENT;
}

/** Refuses, before the first die, an activity that could come to a formula that cannot be rolled at this level. */
export function upholdDice(activity: Activity, level: number): void {
  for (const text of formulasOf(activity).filter(Boolean)) formulaOf(text);
  const { formula, times } = activity.hitPoints;
  if (formula) withinCap(repeatFormula(formulaOf(formula), scaled(times, level)));
}
