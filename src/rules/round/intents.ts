import * as v from "valibot";
import type { RuleOptions } from "../core/options.ts";
import { refusal, refuse, type Refusal } from "../core/refusal.ts";
import { fields, oneOrSeveral } from "../core/schemas.ts";
import { initiativeMethodOf } from "../resolve/turn/order-of-play.ts";
import type { Draft } from "../state/draft.ts";
import { anyDieRolled, INTENTS, isCasting, type CombatantState, type Fight, type Intent } from "../state/fight.ts";

const ASKED: Record<RuleOptions["declarations"], readonly Intent[]> = { casters: [], everyone: INTENTS };

/** What may be declared besides a spell. */
export function intentsAsked(options: RuleOptions): readonly Intent[] {
  const { declares, disrupts } = initiativeMethodOf(options);
  return declares ? ASKED[options.declarations].filter((intent) => disrupts === true || intent !== "disrupt") : [];
}

/** A GM's own sides stay open until their die falls, since a player may roll early. */
export function whyNoDeclaring({ gameView, options }: Draft, fight: Fight, { side }: CombatantState): Refusal | null {
  if (!initiativeMethodOf(options).declares) return refusal("noDeclaring");
  if (fight.phase === "muster") return null;
  const rolled = gameView.sender.isGM ? fight.sides[side]?.die !== null : anyDieRolled(fight);
  return fight.phase !== "declare" || rolled ? refusal("declarationsClosed") : null;
}

/** Where everyone declares: what each will do this round, in place of any spell. */
export const IntendRequest = fields({ who: oneOrSeveral, intent: v.picklist(INTENTS) });
export type IntendRequest = v.InferOutput<typeof IntendRequest>;

export function intend(draft: Draft, { who, intent }: IntendRequest): void {
  const { fight } = draft;
  if (!intentsAsked(draft.options).includes(intent)) refuse("noIntents");
  draft.title = { key: "intend" };
  for (const id of [who].flat()) {
    const combatant = draft.listedCombatant(id);
    if (!fight || !combatant) refuse("notInFight");
    draft.enforce(whyNoDeclaring(draft, fight, combatant));
    if (isCasting(combatant)) combatant.turn.declaration = null;
    Object.assign(combatant.turn, { intent, passed: true });
  }
}
