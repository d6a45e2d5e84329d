import type { StatSlot } from "../common/stat-block.ts";

/** Each slot's labels, as the books, their retro-clones and spreadsheets spell them. */
const SPELLINGS: Record<StatSlot, string> = {
  name: "name, monster, creature, monster name, monster type, creature name, npc",
  armorClass: "ac, armor class, armour class, armor, armour, dac, descending ac, descending armor class",
  ascendingAc: "aac, ascending ac, ascending armor class, ascending armour class",
  thac0: "thac0, thaco, thac, thaac0, to hit ac0",
  attackBonus: "attack bonus, atk bonus, ab, bab, bhb, to hit, hit bonus, base attack, base attack bonus",
  hitDice: "hd, hit dice, hit die",
  hitPoints: "hp, hps, hit points, hit point, htk, hits, hits to kill",
  level: "level, lvl, lv, class level",
  move: "mv, move, movement, movement rate, move rate, mov, base movement, move in inches",
  moveInFeet: "",
  // Also a weapon's, so it gives way to any other label for movement.
  speed: "speed",
  bareMr: "mr",
  attacks:
    "#at, att#, attacks#, #att, #atk, #atks, #attacks, #of attacks, at, att, atk, atks, attack, attacks, no of attacks, " +
    "no attacks, number of attacks, num attacks, attack forms, attacks per round, attacks round, no of att",
  damage: "d, dmg, dam, dm, damage, damage attack, damage attacks, dmg attack, damage per attack, dmg att, drag, dmq",
  damageBonus: "damage bonus, weapon damage bonus",
  weapon: "weapon, weapons",
  specialAttacks: "sa, special attacks, special attack",
  specialDefenses: "sd, special defenses, special defense, special defences, special defence, defenses, immunities",
  special: "special, sp, sq, special abilities, special qualities",
  powers: "powers",
  magicResistance: "magic resistance, magic res, magic resist, magical resistance",
  size: "sz, size",
  morale: "ml, morale, moral, mor",
  xp: "xp, xp value, exp, xpv, experience, experience points, experience value, exp value",
  levelXp: "level xp, level xp value, cl xp, challenge level xp, hde xp, lvl xp, level exp value",
  saves: "sv, save, saves, sav, save as, saving throw, saving throws",
  alignment: "al, aln, align, alignment",
  intelligence: "int, intelligence",
  numberAppearing:
    "na, #app, #appearing, no appearing, number appearing, no app, no enc, no encountered, number encountered",
  treasure: "tt, treasure, treasure type, hoard class",
  kinds: "kinds, type, species",
  turnsAs: "turns as, turned as, turn as",
  casterLevel: "caster level",
  notes: "notes, note, description",
  other:
    "climate terrain, climate, terrain, frequency, organization, organisation, activity cycle, active time, diet, " +
    "%in lair, in lair, lair probability, psionic ability, psionics, attack defense modes, sw, special weaknesses, " +
    "spells, equipment, cl, challenge level, str, dex, con, wis, cha, page, source, sources, campaign, " +
    "init, initiative, speed factor, weapon speed",
};

/** Letters alone, with those that a scanner confuses made the same. */
export function fold(label: string): string {
  return label
    .toLowerCase()
    .replace(/[0ø]/g, "o")
    .replace(/[l1]/g, "i")
    .replace(/rn/g, "m")
    .replace(/[^a-z#%]/g, "");
}

const SLOTS = new Map(
  (Object.entries(SPELLINGS) as [StatSlot, string][]).flatMap(([slot, labels]) =>
    labels ? labels.split(", ").map((label) => [fold(label), slot] as const) : [],
  ),
);
const LONG_LABELS = [...SLOTS].filter(([key]) => key.length >= 7);

export function slotOf(key: string): StatSlot | undefined {
  return SLOTS.get(key);
}

/** One letter wrong, lost or added, or two swapped. */
function isSlip(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at += 1;
  const restAgrees = (x: number, y: number): boolean => a.slice(at + x) === b.slice(at + y);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && restAgrees(2, 2);
  return swapped || restAgrees(1, 1) || restAgrees(1, 0) || restAgrees(0, 1);
}

export function misspeltSlot(key: string): StatSlot | undefined {
  return LONG_LABELS.find(([label]) => isSlip(key, label))?.[1];
}

/** Some labels go by what follows: "MR 12" and "MR 25%", "Attack +4" and "Attack bite", "Armor 5" and "Armor hide". */
export function slotFor(slot: StatSlot, key: string, value: string): StatSlot {
  if (/^armou?r$/.test(key) && /^\p{L}(?![^;,\n]*(?<![+\d])\d)/u.test(value)) return "other";
  if (slot === "bareMr") {
    return /^(?:\d+(?![\d.]| ?%)|\d+\.(?!\d)|(?:fl|sw|br|cl)[a-z]*\.? ?\d)/i.test(value) ? slot : "magicResistance";
  }
  const signed = /^(?:[+-] ?\d+(?! ?[a-z\d]{3})|[+-]?\d+ ?[[(] ?thac)/i.test(value);
  return slot === "attacks" && signed && !key.startsWith("#") ? "attackBonus" : slot;
}

/** The figures that make a run of labels a creature. */
const VITALS: readonly StatSlot[] = ["armorClass", "ascendingAc", "hitDice", "hitPoints", "thac0"];
const FIGURES: readonly StatSlot[] = [
  ...VITALS,
  "attackBonus",
  "move",
  "moveInFeet",
  "speed",
  "bareMr",
  "attacks",
  "damage",
  "morale",
  "xp",
  "levelXp",
];

export const isFigure = (slot: StatSlot): boolean => FIGURES.includes(slot);

export function makesCreature(slots: Iterable<StatSlot>): boolean {
  const figures = [...new Set(slots)].filter(isFigure);
  return figures.length >= 2 && figures.some((slot) => VITALS.includes(slot));
}

const NUMBER = /^(?:[-+(]? ?[\d½¼]|[lI][\dO]|[lIO]\b)/;
const RATE = /^(?:\/* ?\d|[lI]\d|(?:fl|sw|br|cl)[a-z]*\.? ?\d|(?:double )?near\b)/i;
const DICE = /^(?:[\dlI]{0,3} ?d ?[\dlI]|[\dl]+ ?- ?\d|by weap|weap|as weap)/i;

/** How a value begins. A label without a colon is believed only when a likely value follows it. */
const OPENINGS: Partial<Record<StatSlot, RegExp>> = {
  move: RATE,
  speed: RATE,
  bareMr: /^(?:\d|nil|none|standard|std|(?:fl|sw|br|cl)[a-z]*\.? ?\d)/i,
  magicResistance: /^(?:\d|nil|none|standard)/i,
  attacks: /^(?:[+-]?\d|[lI]\b|(?:[a-z]+ ){1,3}\(\d|(?:by )?weapon|bite|claw)/i,
  damage: new RegExp(`${DICE.source}|^\\d+ ?(?:[;,/+(\n]|$)`, "i"),
  morale: /^(?:\d|very|unrel|unst|ave|avg|steady|elite|champ|fanat|fearl)/i,
  size: /^(?:[TSMLHG]\b|tiny|small|medium|large|huge|garg|man-|\d)/i,
  alignment: /^(?:[LNC][GNE]?\b|law|neut|chao|any|nil|unal)/i,
  intelligence:
    /^(?:\d|(?:non|animal|semi|low|ave|average|avg|very|high|highly|exc|exceptional|genius|supra|godlike|varies|variable|see|not|unratable)\b)/i,
  treasure: /^(?:[([]?[A-Z]\b|[IVX]+\b|[Nn]il|[Nn]one|[Ss]ee|[Vv]ari|\d)/,
  saves: /^(?:\d|[A-Z]{1,2} ?\d|NM|NH|as\b|[Ff]ighter)/,
};
const NUMERIC: readonly StatSlot[] = ["level", "numberAppearing", "damageBonus", "casterLevel", "other"];

export function opensValue(slot: StatSlot, key: string, value: string): boolean {
  // A lone D is also a treasure type, a saving throw and Dexterity.
  if (key === "d") return DICE.test(value);
  return (OPENINGS[slot] ?? (isFigure(slot) || NUMERIC.includes(slot) ? NUMBER : /^(?!)/)).test(value);
}
