/** The Foundry actor for a stat block, as plain data. Whatever is left out takes the data model's default. */
import { DEFAULTS, type StatBlock, type StatSlot } from "./common/stat-block.ts";
import { isNil } from "./common/text.ts";
import { fallbackBonus } from "./interpret.ts";
import { itemsFor, type Armory, type ItemSource } from "./items.ts";
import { monsterToken } from "./token.ts";
import { averageHitPoints } from "./values/hit-dice.ts";
import type { Say } from "./wording.ts";

function picture({ turnsAs, attacks, movement }: StatBlock): string {
  const armed = attacks.some(({ weapon }) => weapon);
  return `icons/svg/${turnsAs ? "skull" : armed ? "combat" : movement.fly > movement.walk ? "wing" : "pawprint"}.svg`;
}

/** What the GM needs at the table and no field holds. */
function notes({ cells, extras, warnings }: StatBlock, say: Say): string {
  const left = warnings.filter(({ kind }) => kind === "leftToGm");
  const isLeft = (field: string): boolean => left.some((warning) => warning.field === field);
  const lines = [
    ["damage", isLeft("damage") ? (cells.damage ?? cells.attacks) : ""],
    ["specialAttacks", [cells.specialAttacks, cells.special].filter(Boolean).join("; ")],
    ["specialDefenses", isLeft("specialDefenses") ? cells.specialDefenses : ""],
    ["magicResistance", isLeft("magicResistance") ? cells.magicResistance : ""],
  ] as const;
  const specials = lines.flatMap(([field, text]) =>
    text && !isNil(text) ? [`${say(`Importer.Field.${field}`)}: ${text}`] : [],
  );
  return [cells.notes ?? "", ...specials, extras.join("; ")].filter(Boolean).join("\n");
}

function systemOf(block: StatBlock, say: Say) {
  const hp = block.hitPoints ?? averageHitPoints(block.ownHitDice);
  const lore = (slot: StatSlot): string => block.cells[slot] ?? "";
  const { attackRate, damageBonus, movement, size, defenses, kinds, turnsAs, casterLevel, rollsHitPoints } = block;
  return {
    hp: { value: hp, max: hp },
    rollsHitPoints,
    armorClass: block.armorClass ?? DEFAULTS.armorClass,
    attackBonus: block.attackBonus ?? fallbackBonus(block),
    hitDice: block.ownHitDice,
    morale: block.morale ?? DEFAULTS.morale,
    xp: block.xp ?? DEFAULTS.xp,
    ...{ attackRate, damageBonus, movement, size, defenses, kinds, turnsAs, casterLevel },
    alignment: lore("alignment"),
    intelligence: lore("intelligence"),
    numberAppearing: lore("numberAppearing"),
    treasure: lore("treasure"),
    maneuverability: movement.fly > 0 ? (/(?:\(|MC:? ?)([A-E])\b/.exec(lore("move") || lore("bareMr"))?.[1] ?? "") : "",
    notes: notes(block, say),
    sourceText: block.source,
  };
}

export interface ActorSource {
  name: string;
  type: "monster";
  img: string;
  system: ReturnType<typeof systemOf>;
  prototypeToken: Record<string, unknown>;
  items: ItemSource[];
}

export function actorFor(block: StatBlock, armory: Armory, say: Say): ActorSource {
  const [name, img] = [block.name ?? say("Importer.unnamed"), picture(block)];
  return {
    name,
    type: "monster",
    img,
    system: systemOf(block, say),
    prototypeToken: monsterToken(name, img, block),
    items: itemsFor(block, armory, say),
  };
}
