import { part, total, type Part, type Total } from "../../core/parts.ts";
import { parseRate, type Rate } from "../../core/rate.ts";
import { attackSteps, levelIn } from "../character/classes.ts";
import type { Sheet } from "../schema/actor.ts";
import type { MissileKind } from "../schema/items.ts";
import { pace } from "./conditions.ts";
import { isSpecialist, type Blow } from "./weapon-statistics.ts";

// Half-attacks a round at first, and how many more come with each of the class's steps.
type Progress = [first: number, step: number];
const MELEE: Progress = [2, 1];
const SPECIALIST: Progress = [3, 1];
const SPECIALIST_MISSILE: Partial<Record<MissileKind, Progress>> = {
  lightCrossbow: [2, 1],
  heavyCrossbow: [1, 1],
  dagger: [6, 2],
  dart: [8, 2],
};

const ONE_A_ROUND: Rate = { attacks: 1, rounds: 1 };

function printedRate(sheet: Sheet, { weapon, missile }: Blow): Rate {
  if (weapon.natural) return { attacks: weapon.routine, rounds: 1 };
  return parseRate(missile ? weapon.missile.rate : sheet.type === "monster" ? sheet.attackRate : "1") ?? ONE_A_ROUND;
}

/** The attacks a round that the wielder adds to the printed rate. Together they never take any away. */
function rateGains(sheet: Sheet, { weapon, missile }: Blow, printed: number): Part[] {
  if (weapon.natural || sheet.type === "monster") return [];
  const { kind } = weapon.missile;
  const specialist = isSpecialist(sheet, weapon);
  if (missile && (!specialist || kind === "bow" || kind === "firearm")) return [];
  const [first, step] = missile ? (SPECIALIST_MISSILE[kind] ?? SPECIALIST) : specialist ? SPECIALIST : MELEE;
  const { value, parts } = total([
    part("specialist", first / 2 - printed),
    part("level", (step * attackSteps(sheet)) / 2),
    part("adjustment", missile ? 0 : sheet.extras.halfAttacks / 2),
  ]);
  return value < 0 ? [] : parts;
}

/** Attacks a round by their parts, before haste. Three in two rounds is 1.5. */
export function rateTotal(sheet: Sheet, blow: Blow): Total {
  const { attacks, rounds } = printedRate(sheet, blow);
  const usual = [part(blow.missile ? "weapon" : "base", attacks / rounds), ...rateGains(sheet, blow, attacks / rounds)];
  const sweeps = blow.lowly && sheet.options.attackPerLevel && sheet.type === "character" && !blow.weapon.natural;
  return total([...usual, part("level", sweeps ? Math.max(levelIn(sheet, "warrior") - total(usual).value, 0) : 0)]);
}

/** The weapon's rate in these hands, before haste. */
export function baseRate(sheet: Sheet, blow: Blow): Rate {
  const { value, parts } = rateTotal(sheet, blow);
  if (parts.length <= 1) return printedRate(sheet, blow);
  const halves = Math.round(value * 2);
  return halves % 2 === 0 ? { attacks: halves / 2, rounds: 1 } : { attacks: halves, rounds: 2 };
}

/** One shot in several rounds: such a weapon goes by whether it is loaded, not by the round. */
export function loadsSlowly(sheet: Sheet, blow: Blow): boolean {
  const { attacks, rounds } = baseRate(sheet, blow);
  return blow.missile && attacks === 1 && rounds > 1;
}

/** Reload actions that one shot costs. Haste halves the rounds between shots. */
export function reloadsAfter(sheet: Sheet, blow: Blow): number {
  if (blow.weapon.missile.loading) return 1;
  return loadsSlowly(sheet, blow) ? Math.ceil(baseRate(sheet, blow).rounds / pace(sheet)) - 1 : 0;
}
