import * as v from "valibot";
import { refusal, refuse } from "../core/refusal.ts";
import { fields, text } from "../core/schemas.ts";
import type { Spell } from "../model/schema/items.ts";
import { castableSpells, spellOf, whyNotThisSpell } from "../resolve/magic/cast.ts";
import { whyNoAction } from "../resolve/turn/action.ts";
import { countOf, initiativeMethodOf } from "../resolve/turn/order-of-play.ts";
import { spellPart } from "../resolve/turn/speed.ts";
import { creaturesInFight } from "../state/combatants.ts";
import type { Creature, Draft } from "../state/draft.ts";
import { isCasting, type CombatantState, type Fight } from "../state/fight.ts";
import { whyNoDeclaring } from "./intents.ts";

/** Whether the table is still waiting to hear what this combatant casts. */
export function isUndecided({ actorData }: Creature, combatant: CombatantState): boolean {
  return (
    !combatant.turn.passed &&
    !combatant.turn.declaration &&
    !whyNoAction(combatant) &&
    castableSpells(actorData).length > 0
  );
}

/** Giving up keeps the spell and loses the action. The count stands. */
function abandon(draft: Draft, combatant: CombatantState): void {
  if (!isCasting(combatant)) refuse("notCasting");
  combatant.turn.declaration = null;
  combatant.turn.action = "cast";
  draft.note("abandons", { who: combatant.creature });
}

/** A spell that the GM lets in after the dice takes its own count, or the open one if that has passed. */
function recount(fight: Fight, combatant: CombatantState, spell: Spell): void {
  const { initiative } = combatant.turn;
  if (!initiative) return;
  Object.assign(initiative, { own: spellPart(spell), correction: 0 });
  const count = countOf(fight, combatant);
  if (count && fight.count !== null) initiative.correction = Math.max(fight.count - count.value, 0);
}

/** A null spell declares nothing, or gives up the one declared. */
export const DeclareRequest = fields({ who: text, item: v.nullable(text) });
export type DeclareRequest = v.InferOutput<typeof DeclareRequest>;

export function declare(draft: Draft, { who, item }: DeclareRequest): void {
  const { fight } = draft;
  const caster = draft.creature(who);
  const combatant = draft.listedCombatant(who);
  if (!fight || !combatant) refuse("notInFight");
  const { turn } = combatant;
  const closed = whyNoDeclaring(draft, fight, combatant);
  draft.title = { key: "declare", who };

  if (item === null) {
    if (fight.phase === "surprise" || fight.phase === "turns") abandon(draft, combatant);
    else if (isCasting(combatant)) {
      draft.enforce(closed);
      turn.declaration = null;
    }
    turn.passed = true;
    return;
  }
  const spell = spellOf(caster, item);
  draft.enforce(
    closed ?? (isCasting(combatant) ? null : whyNoAction(combatant)) ?? whyNotThisSpell(caster.actorData, spell),
  );
  if (turn.hurtAtStart) draft.enforce(refusal("hurtAtStart"));
  if (turn.declaration?.spell === item && isCasting(combatant)) return;
  const { value, unit } = spell.castingTime;
  const roundsLeft = unit === "rounds" ? Math.max(value - 1, 0) : 0;
  turn.declaration = { spell: item, name: spell.name, roundsLeft, state: "pending" };
  delete turn.intent;
  turn.passed = false;
  turn.action = null;
  recount(fight, combatant, spell);
  // Whoever pressed the spell's button may have expected it to be cast.
  if (fight.phase === "muster")
    draft.lines.push({ kind: "note", key: "declaresEarly", who, data: { name: spell.name }, gmOnly: !caster.friendly });
}

// What is declared before the fight begins is for round 1. A surprise round neither casts it nor spoils it.

export function setDeclarationAside(combatant: CombatantState): void {
  const { declaration, intent, passed } = combatant.turn;
  if (declaration || passed) combatant.early = { declaration, passed, ...(intent && { intent }) };
}

/** A spell that can no longer be cast is dropped, and its caster is asked afresh. */
export function restoreDeclarations(draft: Draft, fight: Fight): void {
  if (fight.phase !== "declare") return;
  for (const { combatant, creature } of creaturesInFight(draft)) {
    const { early, turn } = combatant;
    delete combatant.early;
    if (!early || !initiativeMethodOf(draft.options).declares) continue;
    const spell = creature.actorData.items[early.declaration?.spell ?? ""];
    const castable = spell?.type === "spell" && !turn.hurtAtStart && !whyNotThisSpell(creature.actorData, spell);
    if (castable || !early.declaration) Object.assign(turn, early);
  }
}
