/** Armor Class and attack bonus, from either notation or both. */
import { otherNotation } from "../../rules/model/statistics/statistics.ts";
import type { Cells, Warn } from "../common/stat-block.ts";
import { countOfNumbers, firstInteger, firstKeyed, prepared, within } from "./figure.ts";

const UNARMORED = 10;
const PAIR = /^(-?\d+) ?([[(/]) ?(?:(desc[a-z]*|dac|old)|a?ac|asc[a-z]*)?\.? ?(-?\d+)(?![\d%])/i;

/** The descending figure of a pair that states one Armor Class twice. Retro-clones' pairs add up to 19. */
function descendingOf(text: string): { descending: number; sum: number } | undefined {
  const [, a, bracket, named, b] = PAIR.exec(text) ?? [];
  if (a === undefined) return undefined;
  const [first, second] = [Number(a), Number(b)];
  const sum = first + second;
  if (named) return { descending: second, sum };
  if (Math.max(first, second) > UNARMORED && (bracket === "[" || sum === 19 || sum === 20)) {
    return { descending: Math.min(first, second), sum };
  }
  return bracket === "[" && sum >= 19 ? { descending: first, sum } : undefined;
}

export function readArmorClass({ armorClass, ascendingAc, attackBonus, thac0 }: Cells, warn: Warn): number | null {
  const printed = armorClass ?? ascendingAc;
  const text = prepared("armorClass", printed, warn);
  if (text === null) return null;
  const own = firstKeyed(text).replace(/^- /, "-");
  const [pair, first] = [descendingOf(own), firstInteger(own)];
  const ascends =
    !pair && first !== null && (armorClass === undefined || first > UNARMORED || /^\d+ \(?asc/i.test(own));
  const figure = first === null || ascends ? first : otherNotation(pair?.descending ?? first);
  const value = within("armorClass", printed, figure, [-20, 50], warn);
  if (value === null) return null;
  if (pair && pair.sum !== 20) warn("armorClass", "dualSum", printed, value);
  if (ascends && armorClass !== undefined) warn("armorClass", "ascending", printed, value);
  // Games that print an attack bonus alone mostly count upward, so this may be an ascending figure.
  if (!pair && !ascends && attackBonus && !thac0 && !ascendingAc && value !== UNARMORED)
    warn("armorClass", "assumed", printed, value);
  if (countOfNumbers(text) > (pair ? 2 : 1) || !/^[-+]?\d/.test(own)) warn("armorClass", "first", printed, value);
  const stated = armorClass === undefined ? null : firstInteger(ascendingAc ?? "");
  if (stated !== null && stated !== value) warn("armorClass", "dualSum", `${printed} [${stated}]`, value);
  return value;
}

function fromThac0(printed: string | undefined, warn: Warn): number | null {
  const text = prepared("attackBonus", printed, warn);
  if (text === null) return null;
  const own = firstKeyed(text);
  // With a plus sign it is the bonus that comes first.
  const [, bonus, bracketed] = /^\+ ?(\d+)(?: ?[[(](?:thac.)? ?(-?\d+))?/i.exec(own) ?? [];
  const thac0 = bonus
    ? Number(bracketed ?? otherNotation(Number(bonus)))
    : firstInteger(/^-? ?\d+/.exec(own)?.[0] ?? "");
  const value = within("attackBonus", printed, thac0 === null ? null : otherNotation(thac0), [-10, 40], warn);
  const dual = /^[+-]?\d+ ?(?:\[[^\]]*\]|\(\+\d+\))$/.test(text);
  if (value !== null && countOfNumbers(text) > 1 && !dual) warn("attackBonus", "first", printed, value);
  return value;
}

function fromBonus(printed: string | undefined, warn: Warn): number | null {
  const text = prepared("attackBonus", printed, warn);
  if (text === null) return null;
  const [bonus, thac0] = [firstInteger(text), /thac[0o]:? ?(-?\d+)/i.exec(text)?.[1]];
  const value = within("attackBonus", printed, thac0 ? otherNotation(Number(thac0)) : bonus, [-20, 50], warn);
  if (value !== null && value !== bonus) warn("attackBonus", "dualSum", printed, value);
  else if (value !== null && !thac0 && countOfNumbers(text) > 1) warn("attackBonus", "first", printed, value);
  return value;
}

export function readAttackBonus({ thac0, attackBonus }: Cells, warn: Warn): number | null {
  return fromThac0(thac0, warn) ?? fromBonus(attackBonus, warn);
}
