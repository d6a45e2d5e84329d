import * as v from "valibot";
import { equal } from "../../core/changes.ts";
import { refuse } from "../../core/refusal.ts";
import { fields, listOf, text } from "../../core/schemas.ts";
import { itemsOf } from "../../model/inventory/equipment.ts";
import type { Character } from "../../model/schema/actor.ts";
import type { Spell } from "../../model/schema/items.ts";
import { byKey, keyOf, ownedSpell, spellRecord, wantedSpells, type Wanted } from "../../model/schema/spellcasting.ts";
import { casterOf } from "../../model/spells/access.ts";
import { Allotment } from "../../model/spells/allotment.ts";
import { inMemory, recordSpent, repeated, stillSpent, whyUnrested } from "../../model/spells/spent.ts";
import { castingMethodOf } from "../../resolve/casting/casting-methods.ts";
import type { Draft } from "../../state/draft.ts";
import type { CreatureId } from "../../state/report.ts";
import { listed } from "../party/item-lists.ts";
import { addSpell, studentOf } from "./known.ts";
import { copiesOf, studyMinutes, studyTime, tally } from "./study.ts";

export const MemorizeRequest = fields({
  who: text,
  /** All that is to be in memory afterward. */
  spells: wantedSpells,
  /** Those of them that the character does not have yet. */
  additions: v.optional(listOf(spellRecord)),
});
export type MemorizeRequest = v.InferOutput<typeof MemorizeRequest>;

function report(draft: Draft, who: CreatureId, copies: Spell[], minutes: number): void {
  const groups = {
    memorizes: copies.filter(({ list, level }) => level > 0 && list === "wizard"),
    praysFor: copies.filter(({ list, level }) => level > 0 && list === "priest"),
    preparesMinor: copies.filter(({ level }) => level === 0),
  };
  draft.title = { key: "memorize", who };
  for (const [key, spells] of Object.entries(groups)) {
    const counts = tally(spells).map(({ name, copies: quantity }) => ({ name, quantity }));
    if (spells.length > 0) draft.note(key, { who, data: { spells: listed(counts) }, secret: ["spells"] });
  }
  const { key, data } = studyTime(minutes);
  if (copies.length === 0) draft.note("clearsMind", { who });
  else draft.note(key, { who, data });
}

/** What a rest is to repeat. A change of minor magic alone leaves the rest of the last list as it was. */
function daysList(character: Character, copies: Spell[], spent: Spell[]): Wanted[] {
  const [held, last] = [inMemory(character), copiesOf(character, character.lastMemorized) ?? []];
  const minor = (spells: Spell[]): Spell[] => spells.filter(({ level }) => level === 0);
  const major = (spells: Spell[]): Spell[] => spells.filter(({ level }) => level > 0);
  const same = (part: typeof minor): boolean => equal(tally(part(held)), tally(part(copies)));
  const onlyMinor = same(major) && !same(minor) && major(last).length > 0;
  return tally(onlyMinor ? [...minor(copies), ...major(last)] : [...copies, ...spent]);
}

/** Replaces all that a character has in memory. The clock is left alone, since a party studies at the same time. */
export function memorize(draft: Draft, { who, spells, additions = [] }: MemorizeRequest): void {
  if (!castingMethodOf(draft.options).memorizes) refuse("nothingToMemorize");
  const character = studentOf(draft, who);
  const owned = itemsOf(character, "spell");
  const known = byKey([...owned, ...additions]);
  const chosen = new Map<Spell, number>();
  for (const wanted of ownedSpell(character, spells)) {
    const spell = known.get(keyOf(wanted)) ?? refuse("noSuchSpell", { name: wanted.name });
    chosen.set(spell, repeated(spell, (chosen.get(spell) ?? 0) + wanted.copies).length);
  }
  const copies = [...chosen].flatMap(([spell, count]) => repeated(spell, count));
  draft.enforce(new Allotment(casterOf(character), copies).misfits[0]?.refusal ?? whyUnrested(character, copies));
  const spent = stillSpent(character, copies);
  const list = daysList(character, copies, spent);

  report(draft, who, copies, studyMinutes(inMemory(character), copies));
  for (const spell of owned) spell.memorized = chosen.get(spell) ?? 0;
  for (const [spell, count] of chosen) if (!owned.includes(spell)) addSpell(draft, character, spell, count);
  recordSpent(character, spent);
  if (copies.length > 0) character.lastMemorized = ownedSpell(character, list);
}
