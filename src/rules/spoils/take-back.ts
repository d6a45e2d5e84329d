import { currentClasses } from "../character/classes.ts";
import { experienceFor, shares } from "../character/experience.ts";
import type { Character } from "../creature/creature.ts";
import type { Report } from "../play/card.ts";
import { holderOf, type Change } from "../play/changes.ts";
import type { World } from "../play/world.ts";
import { refusal, type Refusal } from "../refusal.ts";

const GOODS = /^(coins\.[^.]+|items\.[^.]+(\.quantity)?)$/;

const isGoods = ({ path }: Change): boolean => GOODS.test(path.join("."));

function hasMovedOn(world: World, { subject, id, path, before, after }: Change): boolean {
  const owner = subject === "party" ? world.party(id) : world.sheet(id);
  // What a deleted character had can still go back, but nothing can go back to a deleted party.
  if (!owner) return subject === "party";
  const now = holderOf(owner, path)?.[path.at(-1) ?? ""];
  if (now === undefined) return after !== undefined;
  return typeof now === "number" && now < Number(after) - Number(before);
}

function restsOn(character: Character, gain: number): boolean {
  return currentClasses(character).some((held) => {
    const needed = experienceFor(character, held, held.level) * shares(character);
    return character.xp - gain < needed && needed <= character.xp;
  });
}

/** Undoing a card after what it handed out has been passed on or spent would leave two of it, or none. */
export function whyNotTakenBack(world: World, { command, changes }: Report): Refusal | null {
  const goods = changes.filter(isGoods);
  const moves = command === "give" || goods.some(({ subject }) => subject === "party");
  if (moves && goods.some((change) => hasMovedOn(world, change))) return refusal("passedOn");
  const levelled = changes.some(({ id, path, before, after }) => {
    const sheet = command === "award" && path[0] === "xp" ? world.sheet(id) : null;
    return sheet?.type === "character" && restsOn(sheet, Number(after) - Number(before));
  });
  return levelled ? refusal("levelTaken") : null;
}
