import { currentClasses } from "../character/classes.ts";
import { experienceFor, shares } from "../character/experience.ts";
import type { Character } from "../creature/creature.ts";
import type { Report } from "../play/card.ts";
import { holderOf, type Change } from "../play/changes.ts";
import type { CommandName } from "../play/requests.ts";
import type { World } from "../play/world.ts";
import { refusal, type Refusal } from "../refusal.ts";

const COUNTS = /^(coins\.[^.]+|items\.[^.]+\.quantity)$/;
const GOODS = /^(coins\.[^.]+|items\.[^.]+(\.quantity|\.supply\.days)?)$/;

/** These turn one thing into another, such as a bundle into a lit torch, or a flask into a lantern's oil. */
const EXCHANGES: CommandName[] = ["give", "light", "setLight", "rest"];

const isGoods = ({ path }: Change): boolean => GOODS.test(path.join("."));

function hasMovedOn(world: World, { subject, id, path, before, after }: Change): boolean {
  const owner = subject === "party" ? world.party(id) : world.sheet(id);
  // What a deleted character had can still go back, but nothing can go back to a deleted party.
  if (!owner) return subject === "party";
  const now = holderOf(owner, path)?.[path.at(-1) ?? ""];
  if (now === undefined) return after !== undefined;
  return COUNTS.test(path.join(".")) && Number(now) < Number(after) - Number(before);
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
  const moves = goods.length > 0 && (EXCHANGES.includes(command) || goods.some(({ subject }) => subject === "party"));
  // A lantern holds the flask that it was filled from.
  const handed = command === "light" ? changes.filter(({ path }) => path[0] === "items") : goods;
  if (moves && handed.some((change) => hasMovedOn(world, change))) return refusal("passedOn");
  const levelled = changes.some(({ id, path, before, after }) => {
    const sheet = command === "award" && path[0] === "xp" ? world.sheet(id) : null;
    return sheet?.type === "character" && restsOn(sheet, Number(after) - Number(before));
  });
  return levelled ? refusal("levelTaken") : null;
}
