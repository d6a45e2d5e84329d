import type { Requests } from "../commands/requests.ts";
import { refusal, refuse } from "../core/refusal.ts";
import type { Spell } from "../model/schema/items.ts";
import { castableSpells, spellOf, whyNotThisSpell } from "../resolve/magic/cast.ts";
import { whyNoAction } from "../resolve/turn/action.ts";
import { countOf, orderingOf } from "../resolve/turn/order-of-play.ts";
import { spellPart } from "../resolve/turn/speed.ts";
import { fighters } from "../state/combatants.ts";
import type { Creature, World } from "../state/draft.ts";
import { isCasting, type Fight, type Member } from "../state/fight.ts";
import { whyNoDeclaring } from "./intents.ts";

/** Whether the table is still waiting to hear what this combatant casts. */
export function isUndecided({ sheet }: Creature, member: Member): boolean {
  return !member.turn.passed && !member.turn.declaration && !whyNoAction(member) && castableSpells(sheet).length > 0;
}

/** Giving up keeps the spell and loses the action. The count stands. */
function abandon(world: World, member: Member): void {
  if (!isCasting(member)) refuse("notCasting");
  member.turn.declaration = null;
  member.turn.action = "cast";
  world.note("abandons", { who: member.creature });
}

/** A spell that the GM lets in after the dice takes its own count, or the open one if that has passed. */
function recount(fight: Fight, member: Member, spell: Spell): void {
  const { initiative } = member.turn;
  if (!initiative) return;
  Object.assign(initiative, { own: spellPart(spell), correction: 0 });
  const count = countOf(fight, member);
  if (count && fight.count !== null) initiative.correction = Math.max(fight.count - count.value, 0);
}

export function declare(world: World, { who, item }: Requests["declare"]): void {
  const { fight } = world;
  const caster = world.creature(who);
  const member = world.enrolled(who);
  if (!fight || !member) refuse("notInFight");
  const { turn } = member;
  const closed = whyNoDeclaring(world, fight, member);
  world.title = { key: "declare", who };

  if (item === null) {
    if (fight.phase === "surprise" || fight.phase === "turns") abandon(world, member);
    else if (isCasting(member)) {
      world.uphold(closed);
      turn.declaration = null;
    }
    turn.passed = true;
    return;
  }
  const spell = spellOf(caster, item);
  world.uphold(closed ?? (isCasting(member) ? null : whyNoAction(member)) ?? whyNotThisSpell(caster.sheet, spell));
  if (turn.hurtAtStart) world.uphold(refusal("hurtAtStart"));
  if (turn.declaration?.spell === item && isCasting(member)) return;
  const { value, unit } = spell.castingTime;
  const roundsLeft = unit === "rounds" ? Math.max(value - 1, 0) : 0;
  turn.declaration = { spell: item, name: spell.name, roundsLeft, state: "pending" };
  delete turn.intent;
  turn.passed = false;
  turn.action = null;
  recount(fight, member, spell);
  // Whoever pressed the spell's button may have expected it to be cast.
  if (fight.phase === "muster")
    world.lines.push({ kind: "note", key: "declaresEarly", who, data: { name: spell.name }, gmOnly: !caster.friendly });
}

// What is declared before the fight begins is for round 1. A surprise round neither casts it nor spoils it.

export function setDeclarationAside(member: Member): void {
  const { declaration, intent, passed } = member.turn;
  if (declaration || passed) member.early = { declaration, passed, ...(intent && { intent }) };
}

/** A spell that can no longer be cast is dropped, and its caster is asked afresh. */
export function restoreDeclarations(world: World, fight: Fight): void {
  if (fight.phase !== "declare") return;
  for (const { member, creature } of fighters(world)) {
    const { early, turn } = member;
    delete member.early;
    if (!early || !orderingOf(world.options).declares) continue;
    const spell = creature.sheet.items[early.declaration?.spell ?? ""];
    const castable = spell?.type === "spell" && !turn.hurtAtStart && !whyNotThisSpell(creature.sheet, spell);
    if (castable || !early.declaration) Object.assign(turn, early);
  }
}
