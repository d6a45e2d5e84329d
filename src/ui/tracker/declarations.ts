import { hasTrait } from "../../rules/model/statistics/conditions.ts";
import { castableSpells } from "../../rules/resolve/magic/cast.ts";
import { intentsAsked } from "../../rules/round/intents.ts";
import type { Fighter } from "../../rules/state/combatants.ts";
import type { World } from "../../rules/state/draft.ts";
import { say } from "../format.ts";
import { deed, type Deed } from "./actions.ts";

export type DeclareButton = Deed & { pressed: boolean };

/** One button for each intent, which declares it for all of these. */
export function intentChoices({ options }: World, all: Fighter[]): DeclareButton[] {
  const able = all.filter(({ creature }) => !hasTrait(creature.sheet, "noActions"));
  const who = able.map(({ creature }) => creature.id);
  return (who.length > 0 ? intentsAsked(options) : []).map((intent) => ({
    ...deed(say(`Intent.${intent}`), { command: "intend", who, intent }, { hint: say(`IntentHint.${intent}`) }),
    pressed: able.every(({ member: { turn } }) => turn.intent === intent && !turn.declaration),
  }));
}

export function spellChoices(
  { options }: World,
  { member: { turn }, creature: { id: who, sheet } }: Fighter,
): DeclareButton[] {
  const choice = (label: string, item: string | null, pressed: boolean): DeclareButton => ({
    ...deed(label, { command: "declare", who, item }),
    pressed,
  });
  const spells = castableSpells(sheet).map(({ id, name }) => choice(name, id, turn.declaration?.spell === id));
  // Any intent says that there is no spell.
  const asksNone = spells.length > 0 && intentsAsked(options).length === 0;
  return asksNone ? [...spells, choice(say("Tracker.noSpell"), null, turn.passed)] : spells;
}
