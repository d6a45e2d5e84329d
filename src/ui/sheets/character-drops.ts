import { turnDown } from "../../commands/result.ts";
import { characterOf, creatureOf } from "../../documents/creatures.ts";
import { canBeGiven } from "../../rules/character/belongings.ts";
import { isContainer, isPossession } from "../../rules/character/containers.ts";
import type { Character } from "../../rules/creature/creature.ts";
import { itemsOf, sameWord } from "../../rules/creature/equipment.ts";
import type { CharacterClass, Possession, Race } from "../../rules/creature/items.ts";
import { refusal } from "../../rules/refusal.ts";
import { visionOf } from "../character/save.ts";
import { run, toggleWeapon } from "../controls.ts";
import { itemIdAt } from "../item-row.ts";
import { stow } from "./stowing.ts";

type Owner = Actor.Implementation;

/** Takes the place of the present race. The scores stay as they are. */
async function adoptRace(actor: Owner, character: Character, race: Race, source: Item.CreateData): Promise<void> {
  const old = itemsOf(character, "race").map(({ id }) => id);
  await actor.createEmbeddedDocuments("Item", [source]);
  if (old.length > 0) await actor.deleteEmbeddedDocuments("Item", old);
  await actor.update({ prototypeToken: { sight: visionOf(race) } });
}

/** A class arrives at level 0, so that its first level is taken like any other. */
async function addClass(
  actor: Owner,
  character: Character,
  { name }: CharacterClass,
  source: Item.CreateData,
): Promise<void> {
  if (itemsOf(character, "class").some((held) => sameWord(held.name, name))) turnDown(refusal("classHeld", { name }));
  else
    await actor.createEmbeddedDocuments("Item", [{ ...source, system: { ...source.system, level: 0, former: false } }]);
}

/** Moves an item into the container, or to the part of the inventory, that it was dropped on. */
function rearrange(event: DragEvent, actor: Owner, character: Character, item: Possession): Promise<void> | null {
  const target = event.target as Element;
  const row = character.items[itemIdAt(target) ?? ""];
  const place = target.closest<HTMLElement>("[data-place]")?.dataset.place;
  if (!place || row === item) return null;
  if (isContainer(row)) return stow(actor, item.id, row.id);
  const carry = place === "hand" || place === "worn" ? "ready" : place;
  if (item.type === "weapon" && (carry === "ready") !== (item.carry === "ready"))
    return toggleWeapon(event, actor, item.id);
  // Beside another item, it goes wherever that one is.
  const beside = row && isPossession(row) && row.carry !== "ready" ? row.container : "";
  const unmoved = beside ? beside === item.container : carry === item.carry && (carry === "ready" || !item.container);
  return unmoved ? null : stow(actor, item.id, beside || carry);
}

/** What dropping an item on a character does, or null where Foundry's own copying or sorting is right. */
export function dropOnCharacter(event: DragEvent, actor: Owner, dropped: Item.Implementation): Promise<void> | null {
  const [character, item, giver] = [characterOf(actor), dropped.toRules(), dropped.actor];
  if (!character || !item || !actor.isOwner) return null;
  if (giver?.uuid === actor.uuid) {
    const own = character.items[item.id];
    return own && isPossession(own) ? rearrange(event, actor, character, own) : null;
  }
  if (item.type === "race") return adoptRace(actor, character, item, dropped.toObject());
  if (item.type === "class") return addClass(actor, character, item, dropped.toObject());
  if (giver?.toParty() && !giver.pack)
    return run(event, { command: "takeFromStash", party: giver.uuid, who: creatureOf(actor), item: item.id });
  // A monster in the sidebar is a pattern for tokens, and keeps its gear.
  const isSomeone = giver && !giver.pack && (giver.type === "character" || giver.isToken);
  if (!isSomeone || !isPossession(item) || !canBeGiven(item)) return null;
  return run(event, { command: "give", who: creatureOf(giver), target: creatureOf(actor), item: item.id });
}
