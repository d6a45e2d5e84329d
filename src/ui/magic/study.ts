import { perform } from "../../commands/perform.ts";
import type { Result } from "../../commands/result.ts";
import { characterOf, creatureOf } from "../../documents/creatures.ts";
import { itemsOf } from "../../rules/model/inventory/equipment.ts";
import type { Character } from "../../rules/model/schema/actor.ts";
import type { Spell } from "../../rules/model/schema/items.ts";
import { byKey, keyOf, ownedSpell, type Wanted } from "../../rules/model/schema/spellcasting.ts";
import { overriding } from "../controls/controls.ts";
import { loadLibrary } from "../spell-views/catalog.ts";

function notOnSheet(character: Character, spells: Wanted[], library: Spell[]): Spell[] {
  const [owned, offered] = [byKey(itemsOf(character, "spell")), byKey(library)];
  return ownedSpell(character, spells)
    .map(keyOf)
    .flatMap((key) => (owned.has(key) ? [] : (offered.get(key) ?? [])));
}

/** Memorizes a list, sending along whichever of its spells have to come from the library. */
export function memorize(
  event: Event,
  actor: Actor.Implementation,
  spells: Wanted[],
  library: Spell[],
): Promise<Result> {
  const character = characterOf(actor);
  const additions = character ? notOnSheet(character, spells, library) : [];
  return perform({ command: "memorize", who: creatureOf(actor), spells, additions, ...overriding(event) });
}

/** The packs are slow to load, and are needed only for a spell that is not on the sheet. */
export async function additionsFor(character: Character, spells: Wanted[]): Promise<Spell[]> {
  const complete = ownedSpell(character, spells).every(({ item }) => item);
  return complete ? [] : notOnSheet(character, spells, await loadLibrary(character));
}

export async function repeatYesterday(event: Event, actor: Actor.Implementation): Promise<void> {
  const character = characterOf(actor);
  if (!character) return;
  await memorize(event, actor, character.lastMemorized, await additionsFor(character, character.lastMemorized));
}
