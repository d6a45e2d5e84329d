import { clamp } from "../../core/numbers.ts";
import { part, total, type Part, type Total } from "../../core/parts.ts";
import { abilityReading } from "../character/ability-methods.ts";
import { characterLevel, classCasterLevel } from "../character/classes.ts";
import { raceOf } from "../character/race.ts";
import { talentParts } from "../character/talents.ts";
import { readyWeapons, wornArmor } from "../inventory/equipment.ts";
import type { MovementMode, Sheet } from "../schema/actor.ts";
import { parseHitDice } from "../schema/hit-dice.ts";
import { SIZES, type Size, type Spell } from "../schema/items.ts";
import { hasTrait, modifiersTo, pace } from "./conditions.ts";
import { distancesOf } from "./distances.ts";
import { loadedRate, loadOf } from "./load.ts";
import { protectionOf } from "./protection.ts";
import { toHitOf } from "./to-hit.ts";

/** §2: the same subtraction turns descending AC into ascending and THAC0 into an attack bonus, and back. */
export function otherNotation(value: number): number {
  return 20 - value;
}

export function sizeOf(sheet: Sheet): Size {
  return sheet.type === "monster" ? sheet.size : raceOf(sheet).size;
}

/** §12: which damage column a weapon uses. The token's size has no say. */
export function isLarge(sheet: Sheet): boolean {
  return SIZES.indexOf(sizeOf(sheet)) >= SIZES.indexOf("large");
}

/** Class level, or whole Hit Dice. */
export function levelOf(sheet: Sheet): number {
  return sheet.type === "monster" ? (parseHitDice(sheet.hitDice)?.level ?? 0) : characterLevel(sheet);
}

/** As `levelOf`, but keeping fractions and pluses apart. */
export function hitDiceRank(sheet: Sheet): number {
  return sheet.type === "monster" ? (parseHitDice(sheet.hitDice)?.rank ?? 0) : Math.max(levelOf(sheet), 0.5);
}

export function casterLevel(sheet: Sheet, spell: Spell): number {
  return sheet.type === "monster" ? sheet.casterLevel : classCasterLevel(sheet, spell.list);
}

export function attackBonus(sheet: Sheet): number {
  return toHitOf(sheet.options).attackBonus(sheet);
}

/** Losing Dexterity takes away a bonus and leaves a penalty (§7.3). */
export function dexterityPart(sheet: Sheet, denied: boolean): Part {
  const value = sheet.type === "character" ? abilityReading(sheet).defense(sheet) : 0;
  return part("dexterity", denied ? Math.min(value, 0) : value);
}

const UNARMORED = 10;

function wornParts(sheet: Sheet, noShield: boolean): Part[] {
  const armor = wornArmor(sheet);
  const handsFull = readyWeapons(sheet).some((weapon, hand) => weapon.twoHanded || hand > 0);
  const shield = noShield || handsFull ? undefined : wornArmor(sheet, "shield");
  const { ring, cloak } = protectionOf(sheet);
  // A ring of protection does not add to magical armor.
  const worn = [armor, shield, wornArmor(sheet, "helmet"), armor && armor.magicBonus > 0 ? undefined : ring, cloak];
  return worn.flatMap((piece) =>
    piece ? part(piece === shield ? "shield" : "armor", piece.bonus + piece.magicBonus, piece.name) : [],
  );
}

function armorParts(sheet: Sheet, noShield: boolean): Part[] {
  const worn = wornParts(sheet, noShield);
  if (sheet.type === "character") return [part("base", UNARMORED), ...worn, part("load", loadOf(sheet).armorClass)];
  // A printed figure above 10 may have this very gear in it, so the better of the two counts, and never their sum.
  const geared = [part("base", Math.min(sheet.armorClass, UNARMORED)), ...worn];
  const printed = sheet.armorClass > UNARMORED && sheet.armorClass >= total(geared).value;
  return printed ? [part("base", sheet.armorClass)] : geared;
}

/** What an attack brings that bears on Armor Class. */
export interface Assault {
  /** These two are denied to the defender. */
  dexterity?: boolean;
  shield?: boolean;
  missile?: boolean;
  foe?: Sheet;
}

/** A spell's armor stands in for the creature's own where that is worse. Of several, the best counts. */
function conjuredArmor({ effects }: Sheet, own: Part[], missile: boolean): Part[] {
  const worn = total(own.filter(({ label }) => label !== "load")).value;
  const gains = Object.values(effects).map(({ name, system: { armor } }) =>
    part("effect", armor.value > 0 ? armor.value + (missile ? armor.missiles : 0) - worn : 0, name),
  );
  return gains
    .filter(({ value }) => value > 0)
    .sort((a, b) => b.value - a.value)
    .slice(0, 1);
}

export function armorClass(sheet: Sheet, { dexterity, shield = false, missile = false, foe }: Assault = {}): Total {
  const own = armorParts(sheet, shield);
  return total([
    ...own,
    ...conjuredArmor(sheet, own, missile),
    dexterityPart(sheet, dexterity === true || hasTrait(sheet, "noDexterity")),
    ...talentParts(sheet, "armorClass"),
    ...modifiersTo(sheet, "armorClass", foe),
  ]);
}

function grantedRate({ effects }: Sheet, mode: MovementMode): number {
  return mode === "walk" || mode === "burrow"
    ? 0
    : Math.max(0, ...Object.values(effects).map(({ system }) => system.movement[mode]));
}

/** The current Movement Rate (§3.1); 0 for a mode that the creature lacks. */
export function movementRate(sheet: Sheet, mode: MovementMode = "walk"): Total {
  const own = sheet.type === "monster" ? sheet.movement[mode] : mode === "walk" ? raceOf(sheet).movement : 0;
  const base = Math.max(own, grantedRate(sheet, mode));
  if (base === 0) return total([]);
  const parts = [part("base", base), ...modifiersTo(sheet, "movement")];
  const change = (label: Part["label"], next: (rate: number) => number): void => {
    const rate = total(parts).value;
    parts.push(part(label, next(rate) - rate));
  };
  change("limit", (rate) => Math.max(rate, 0));
  if (sheet.type === "character") {
    const { burdened } = distancesOf(sheet.options);
    const { category } = loadOf(sheet);
    if (burdened && category !== "overloaded") change("armor", (rate) => burdened(sheet, rate));
    else change("load", (rate) => loadedRate(rate, category));
  }
  const speed = pace(sheet);
  change(speed > 1 ? "hasted" : "slowed", (rate) => clamp(Math.floor(rate * speed), 1, rate * 2));
  if (hasTrait(sheet, "noMovement")) change("immobile", () => 0);
  return total(parts);
}
