import { busyWith } from "../../commands/busy.ts";
import { showRefusal } from "../../commands/result.ts";
import { refusal } from "../../rules/core/refusal.ts";
import { isTag } from "../common/dom.ts";
import type { PartyAction } from "../party-members/action.ts";
import { meetTokens, meetWanderers, selectedTokens } from "./meet.ts";
import { tableGroups } from "./tables.ts";

/** The context of `templates/encounter/panel.hbs`. Null for a player, from whom all of it is secret. */
export function encounterView(party: Actor.Implementation): object | null {
  const wandering = party.toParty()?.wandering;
  if (!wandering || !game.user.isGM) return null;
  const shelves = tableGroups().map(({ label, tables }) => ({
    label,
    tables: tables.map((table) => ({ ...table, selected: table.uuid === wandering.table })),
  }));
  const found = shelves.some(({ tables }) => tables.some(({ selected }) => selected));
  return { ...wandering, shelves, gone: wandering.table !== "" && !found };
}

async function setWandering(party: Actor.Implementation, _event: Event, control: HTMLElement): Promise<unknown> {
  const input = control as HTMLInputElement | HTMLSelectElement;
  const numeric = isTag(input, "input");
  if (numeric && !input.checkValidity()) {
    input.value = input.defaultValue;
    return showRefusal(refusal("wanderingRange", { min: input.min, max: input.max }));
  }
  return party.update({
    system: { wandering: { [input.dataset.setting ?? ""]: numeric ? input.valueAsNumber : input.value } },
  });
}

export const ENCOUNTER_ACTIONS: Record<string, PartyAction> = {
  setWandering,
  rollEncounter: ({ uuid }) => busyWith(meetWanderers(uuid)),
  meetSelected: ({ uuid }) => meetTokens(selectedTokens(), uuid),
};
