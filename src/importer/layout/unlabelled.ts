/** Values that have lost their labels. */
import { warnInto, type Entry, type StatField, type StatSlot } from "../common/stat-block.ts";
import { oneLine } from "../common/text.ts";

const TELLTALES: [StatField & StatSlot, RegExp][] = [
  ["damage", /^(?:\d*d\d+(?:\+\d+)?|\d+-\d+(?=\/))(?:\/[\dd+-]+)*(?: \([a-z ]+\))?$|^by weapon/i],
  ["move", /^\d+["'](?:[ /(]|$)/],
  ["morale", /^(?:unreliable|unsteady|steady|elite|champion|fanatic|fearless)\b[ ()\d-]*$/i],
  ["alignment", /^(?:[LNC][GNE]|[NC]|(?:lawful|neutral|chaotic)(?: (?:good|neutral|evil))?)$/i],
  ["size", /^(?:tiny|small|medium|large|huge|gargantuan)(?: \(.*)?$/i],
];

/** Gives each stray piece of text to the empty field that only it could be, or reports it. */
export function placeStrays(entry: Entry, leading: string[], following: string[]): void {
  const { cells } = entry;
  const warn = warnInto(entry.warnings);
  const unused: string[] = [];
  const strays = [...leading, ...following];
  // Armor Class is the first thing in nearly every inline block.
  if ((cells.armorClass ?? cells.ascendingAc) === undefined && /^-?\d\d?(?: ?[[(]\d+[\])])?$/.test(leading[0] ?? "")) {
    cells.armorClass = strays.shift();
    warn("armorClass", "unlabelled", cells.armorClass);
  }
  // Some terse blocks put the attacks straight after it: "AC 7 spear (1d6) MV 9".
  const [, armor, blows] = /^(-?\d+(?: ?\[\d+\])?),? (?![([])(.*\dd\d.*)$/.exec(cells.armorClass ?? "") ?? [];
  if (blows && (cells.attacks ?? cells.damage) === undefined) {
    Object.assign(cells, { armorClass: armor, attacks: blows });
    warn("attacks", "unlabelled", blows);
  }
  for (const stray of strays) {
    if (cells.level === undefined && /^(?:[FCTRPDBWMI]|MU)\d\d?$/.test(stray)) {
      cells.level = stray;
      continue;
    }
    const [field] = TELLTALES.find(([slot, shape]) => cells[slot] === undefined && shape.test(stray)) ?? [];
    if (field) {
      cells[field] = stray;
      warn(field, "unlabelled", stray);
    } else unused.push(stray);
  }
  if (unused.length > 0) warn("text", "notUsed", unused.join(" … "));
}

/** The lines of a second-edition book block, in their fixed order. */
const BOOK_ORDER = (
  "other other other other other intelligence treasure alignment numberAppearing armorClass move hitDice thac0 " +
  "attacks damage specialAttacks specialDefenses magicResistance size morale xp"
).split(" ") as StatSlot[];

/** A book block of which only the column of values was copied, with or without a name above it. */
export function readBareColumn(text: string, source: string): Entry[] {
  const lines = text.split("\n").filter((line) => line.trim());
  const heading = lines.length - BOOK_ORDER.length;
  if (heading !== 0 && heading !== 1) return [];
  const values = lines.slice(heading).map(oneLine);
  const entry: Entry = { cells: {}, extras: [], warnings: [], source };
  for (const [index, slot] of BOOK_ORDER.entries()) if (slot !== "other") entry.cells[slot] = values[index] ?? "";
  const { armorClass = "", hitDice = "", thac0 = "" } = entry.cells;
  if (![armorClass, hitDice, thac0].every((value) => /^-?[\d½¼]/.test(value))) return [];
  if (heading === 1) entry.cells.name = oneLine(lines[0] ?? "");
  for (const field of ["armorClass", "hitDice", "move"] as const) {
    warnInto(entry.warnings)(field, "unlabelled", entry.cells[field]);
  }
  return [entry];
}
