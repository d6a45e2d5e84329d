import { averageRoll } from "../../rules/core/formula.ts";
import { parseHitDice } from "../../rules/model/schema/hit-dice.ts";
import { DEFAULTS, type Cells, type StatBlock, type Warn } from "../common/stat-block.ts";
import { withoutBrackets } from "../common/text.ts";
import { countOfNumbers, firstInteger, firstKeyed, prepared, within } from "./figure.ts";

const POINTS = "(?:hps?|h\\.p|hit ?points?|hits|points?|pts?)\\b";
const IN_POINTS = new RegExp(`^(\\d+)(?:([-d])(\\d+))? ?${POINTS}`);
const POINTS_ASIDE = new RegExp(`[([] ?(?:(\\d+) ?${POINTS}|${POINTS}:? ?(\\d+))`, "i");
const ANY_POINTS_ASIDE = new RegExp(`\\([^()]*${POINTS}[^()]*\\)`);

interface Dice {
  printed: string;
  own: string;
  /** The part of the text that was understood. */
  used: string;
  /** One creature's dice are not quite what is printed. */
  inexact?: boolean;
}

function diceOf(text: string): Dice | undefined {
  const same = (dice: string, used: string, inexact = false): Dice => ({ printed: dice, own: dice, used, inexact });
  const points = IN_POINTS.exec(text);
  if (points) {
    const [used, a = "", sign, b] = points;
    return same(b ? `${a}-${sign === "d" ? Number(a) * Number(b) : b} hp` : `${a} hp`, used);
  }
  const fraction = /^(?:1\/([2348])|0?[.,](5|25)0?)(?!\d)/.exec(text);
  if (fraction) {
    const part = fraction[1] ?? (fraction[2] === "5" ? "2" : "4");
    return { ...same(`1/${part}`, fraction[0], part === "3" || part === "8"), own: part === "2" ? "1/2" : "1/4" };
  }
  const rolled = /^(\d*)d(\d+)([+-]\d+)?/.exec(text);
  if (rolled) {
    const [count, faces, plus] = [Number(rolled[1] || 1), Number(rolled[2]), rolled[3] ?? ""];
    if (count === 1 && faces < 8 && !plus) return same(`1-${faces} hp`, rolled[0]);
    return same(`${count}${plus}`, rolled[0], faces !== 8);
  }
  const [used, count, sign, other] = /^(\d+)(?:(\+|-| to )(\d+))?/.exec(text) ?? [];
  if (!used || !count) return undefined;
  if (!sign) return same(count, used);
  if (sign === "+" || other === "1") return same(`${count}${sign}${other ?? ""}`, used);
  const printed = `${count}-${other ?? ""}`;
  return { printed, own: count, used, inexact: true };
}

function readDice(printed: string | undefined, warn: Warn): Dice | undefined {
  const text = prepared("hitDice", printed, warn);
  if (text === null) return undefined;
  const own = firstKeyed(text)
    .toLowerCase()
    .replace(/ ?([+/-]) ?/g, "$1");
  const dice = diceOf(own);
  if (!dice || !parseHitDice(dice.own)) {
    warn("hitDice", "unread", printed);
    return undefined;
  }
  const rest = own.slice(dice.used.length).replace(ANY_POINTS_ASIDE, "");
  if (dice.inexact || /\d|^[+-]./.test(rest) || own.length < text.length / 2)
    warn("hitDice", "first", printed, dice.own);
  return dice;
}

function readPoints({ hitPoints, hitDice = "", name = "" }: Cells, warn: Warn): number | null {
  if (hitPoints === undefined) {
    const aside = POINTS_ASIDE.exec(`${hitDice} ${name}`);
    return aside ? within("hitPoints", hitDice, Number(aside[1] ?? aside[2]), [1, 9999], warn) : null;
  }
  const text = prepared("hitPoints", hitPoints, warn);
  if (text === null) return null;
  // "3 @ 5" is three creatures of five points.
  const own = firstKeyed(text).replace(/^\d+ ?@ ?/, "");
  const value = within("hitPoints", hitPoints, /^\D*\d*d\d/i.test(own) ? null : firstInteger(own), [1, 9999], warn);
  if (value !== null && countOfNumbers(text) > 1) warn("hitPoints", "first", hitPoints, value);
  return value;
}

/** A character's level, from its own label or from the name: "5th-level fighter", "Level 5", "F5". */
function statedLevel({ level, name = "" }: Cells): number | undefined {
  const match = /(\d+)(?:st|nd|rd|th)[- ]level|\blevel (\d+)|\b(?:[FCTRPDBWMI]|MU|Pr)(\d\d?)\b/i.exec(name);
  const found = firstInteger(level ?? "") ?? (match ? Number(match[1] ?? match[2] ?? match[3]) : null);
  return found !== null && found >= 0 && found <= 99 ? found : undefined;
}

/** Saves go by Hit Dice, so a creature without any is given those that its level or hit points suggest. */
function standIn(cells: Cells, points: number | null, warn: Warn): string | undefined {
  const level = statedLevel(cells);
  if (level === undefined && points === null) return undefined;
  const count = level ?? Math.min(Math.round((points ?? 0) / 4.5), 99);
  const dice = count === 0 ? "1-6 hp" : String(count);
  warn("hitDice", level === undefined ? "fromHitPoints" : "fromLevel", "", dice);
  return dice;
}

export function averageHitPoints(hitDice: string): number {
  const dice = parseHitDice(hitDice);
  return dice ? Math.max(Math.floor(averageRoll(dice.hitPoints)), 1) : 1;
}

type Vitality = Pick<StatBlock, "hitDice" | "ownHitDice" | "hitPoints" | "rollsHitPoints"> & { known: boolean };

export function readVitality(cells: Cells, warn: Warn): Vitality {
  const printed = cells.hitDice ?? /\b(\d+(?:\+\d+)?) (?:HD|hit dice)\b/i.exec(cells.name ?? "")?.[1];
  const dice = readDice(printed, warn);
  const points = readPoints(cells, warn);
  const own = dice?.own ?? standIn(cells, points, warn);
  const hitPoints = points ?? (dice ? averageHitPoints(dice.own) : null);
  if (points === null && hitPoints !== null) warn("hitPoints", "average", "", hitPoints);
  return {
    hitDice: dice?.printed ?? null,
    ownHitDice: own ?? DEFAULTS.hitDice,
    hitPoints,
    rollsHitPoints: points === null || /\broll/i.test(cells.hitPoints ?? "") || isAverage(cells),
    known: own !== undefined,
  };
}

/** Some retro-clones print the average in brackets after the Hit Dice, for those who would rather not roll. */
function isAverage({ hitPoints, hitDice = "", thac0 = "" }: Cells): boolean {
  return hitPoints === undefined && withoutBrackets(hitDice) !== hitDice && thac0.includes("[");
}
