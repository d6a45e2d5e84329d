import * as v from "valibot";
import { described } from "../schemas.ts";
import { iconFile } from "./icons.ts";

// Foundry's icons may be named but not shipped, so nothing here can check a path. These are known to exist.
const KNOWN =
  `aura biohazard blind blood book chest coins combat daze deaf dice-target downgrade eye falling fire holy-shield
invisible item-bag light lightning mage-shield mystery-man net paralysis pawprint poison regen silenced skull sleep sword
target terror unconscious upgrade walk wing`.split(/\s+/);

const USUAL: Partial<Record<string, string>> = {
  monster: "mystery-man",
  character: "mystery-man",
  weapon: "sword",
  ammunition: "target",
  armor: "holy-shield",
  spell: "book",
  power: "aura",
  proficiency: "dice-target",
  table: "dice-target",
};

const pathOf = (name: string): string => `icons/svg/${name}.svg`;

export const picture = described(
  "a core icon listed in tools/packs/pictures.ts, or icon:NAME or icon:NAME/COLOR from game-icons.net",
  v.pipe(
    v.string(),
    v.check((img) => KNOWN.some((name) => pathOf(name) === img) || iconFile(img) !== undefined),
  ),
);

/** The path that Foundry loads for an entry's `img`. */
export function picturePath(img: string | undefined, type: string, systemId: string): string {
  if (img === undefined) return pathOf(USUAL[type] ?? "item-bag");
  const shipped = iconFile(img);
  return shipped ? `systems/${systemId}/${shipped}` : img;
}
