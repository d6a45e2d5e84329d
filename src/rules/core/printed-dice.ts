import { formatFormula, highestRoll, parseFormula, type Formula } from "./formula.ts";

const FACES = [4, 6, 8, 10, 12, 20, 3, 2, 100];

/** The dice that the books mean by a range: 2-8 is 2d4, 2-5 is 1d4+1, and 5-20 is 5d4. */
export function diceForRange(least: number, most: number): { formula: Formula; exact: boolean } | undefined {
  if (most <= least) return undefined;
  if (least > 0 && FACES.includes(most / least) && (most / least > 2 || least === 1)) {
    return { formula: { count: least, faces: most / least, plus: 0 }, exact: true };
  }
  for (let count = 1; count <= Math.max(least, 1); count += 1) {
    const faces = (most - least) / count + 1;
    if (FACES.includes(faces)) return { formula: { count, faces, plus: least - count }, exact: true };
  }
  return { formula: { count: 1, faces: most - least + 1, plus: least - 1 }, exact: false };
}

interface FoundDice {
  /** In a form that the data model takes. */
  formula: string;
  /** False where no ordinary dice give the printed range. */
  exact: boolean;
  /** The text without the dice. */
  rest: string;
}

/** A figure after a sign is added to the dice, unless it begins other dice, a chance, a rate or a bonus to hit. */
const PLUS = String.raw`(?: ?([+-]) ?(\d+)(?![\d%/-]|d\d| per | to hit))?`;
const ROLLED = new RegExp(String.raw`(?<![a-z\d])(\d*) ?d ?(\d+)${PLUS}`, "i");
const RANGE = new RegExp(
  String.raw`(?<![\d+])(\d+) ?(?:-|to) ?(\d+)(?!\d| ?(?:HD|years|r[do]|turns))(?:(?!-)${PLUS})?`,
  "i",
);
const plusOf = ([, , , sign = "", figure = "0"]: RegExpExecArray): number => Number(sign + figure);
const FLAT = /^(\d+)(?![\d%']|[a-z]\d|st|nd|rd|th| ?[x×])/i;

/** Finds the first damage in a piece of text. Where a range is followed by its dice, the dice are used. */
export function findDice(text: string, flatToo: boolean): FoundDice | undefined {
  const [rolled, range] = [ROLLED.exec(text), RANGE.exec(text)];
  const found = (formula: Formula, exact: boolean, rest: string): FoundDice | undefined =>
    parseFormula(formatFormula(formula)) ? { formula: formatFormula(formula), exact, rest } : undefined;
  const ranged = range && (!rolled || range.index < rolled.index) ? range : null;
  const explained = ranged && rolled && /^ ?[([]$/.test(text.slice(ranged.index + ranged[0].length, rolled.index));
  if (rolled && (!ranged || explained)) {
    const formula = { count: Number(rolled[1] || 1), faces: Number(rolled[2]), plus: plusOf(rolled) };
    const agrees = !ranged || highestRoll(formula) === Number(ranged[2]);
    return found(formula, agrees, text.replace(rolled[0], " ").replace(ranged?.[0] ?? "", " "));
  }
  const dice = ranged && diceForRange(Number(ranged[1]), Number(ranged[2]));
  if (ranged && dice) {
    const formula = { ...dice.formula, plus: dice.formula.plus + plusOf(ranged) };
    return found(formula, dice.exact, text.replace(ranged[0], " "));
  }
  const flat = flatToo && !ranged ? FLAT.exec(text) : null;
  return flat ? found({ count: 0, faces: 0, plus: Number(flat[1]) }, true, text.slice(flat[0].length)) : undefined;
}
