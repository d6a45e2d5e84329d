import * as v from "valibot";
import { refuse } from "../../core/refusal.ts";
import { fields, text } from "../../core/schemas.ts";
import { sameWord } from "../../model/inventory/equipment.ts";
import { ownedSpell, wantedSpells, type Loadout } from "../../model/schema/spellcasting.ts";
import type { Draft } from "../../state/draft.ts";
import type { CreatureId } from "../../state/report.ts";
import { characterOf } from "./known.ts";

export const SaveLoadoutRequest = fields({ who: text, name: text, spells: wantedSpells });
export type SaveLoadoutRequest = v.InferOutput<typeof SaveLoadoutRequest>;

/** Takes the place of a loadout of the same name. It is only a list: the rules judge it when it is memorized. */
export function saveLoadout(draft: Draft, { who, name: typed, spells }: { who: CreatureId } & Loadout): void {
  const character = characterOf(draft, who);
  const { loadouts } = character;
  const name = typed.trim() || refuse("unnamedLoadout");
  if (spells.length === 0) refuse("emptyLoadout");
  const index = loadouts.findIndex((loadout) => sameWord(loadout.name, name));
  loadouts[index < 0 ? loadouts.length : index] = { name, spells: ownedSpell(character, spells) };
  draft.title = { key: "loadout", who };
  draft.note("savesLoadout", { who, data: { name }, secret: ["name"] });
}

export const DeleteLoadoutRequest = fields({ who: text, name: text });
export type DeleteLoadoutRequest = v.InferOutput<typeof DeleteLoadoutRequest>;

export function deleteLoadout(draft: Draft, { who, name }: { who: CreatureId; name: string }): void {
  const character = characterOf(draft, who);
  const doomed = character.loadouts.find((loadout) => sameWord(loadout.name, name)) ?? refuse("noLoadout", { name });
  character.loadouts = character.loadouts.filter((loadout) => loadout !== doomed);
  draft.title = { key: "loadout", who };
  draft.note("deletesLoadout", { who, data: { name: doomed.name }, secret: ["name"] });
}
