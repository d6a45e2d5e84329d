import { isPossession } from "../../rules/character/containers.ts";
import { asItSeems } from "../../rules/character/unidentified.ts";
import type { Item as RulesItem, Possession } from "../../rules/creature/items.ts";
import { say } from "../format.ts";

/** The item as this user may know it. */
export function asSeen(item: RulesItem): RulesItem {
  return game.user.isGM ? item : asItSeems(item);
}

/** What anyone could tell at a glance. The GM can then rename it to something more enticing. */
function plainName(item: Possession): string {
  if (item.type === "weapon" && item.family) return item.family;
  if (item.type === "power" && item.kind !== "miscellaneous") return say(`PowerKind.${item.kind}`);
  const unmarked = item.name.replace(/\s*[+−-]\d.*$| of .*$/, "");
  return unmarked !== item.name && unmarked !== "" ? unmarked : say("Inventory.unknownThing");
}

/** The item under a plain name, unless it has one already. */
export function disguised(item: Possession): Possession {
  return item.trueName ? item : { ...item, name: plainName(item), trueName: item.name };
}

/** Hides an item's name, magic and description from players, or reveals them. */
export async function toggleIdentified(document: Item.Implementation | undefined): Promise<void> {
  const item = document?.toRules();
  if (!document || !item || !isPossession(item) || !game.user.isGM) return;
  const { name, trueName } = item.trueName ? { name: item.trueName, trueName: "" } : disguised(item);
  await document.update({ name, system: { trueName } });
}
