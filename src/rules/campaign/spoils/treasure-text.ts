import { highestRoll, parseFormula, type Formula } from "../../core/formula.ts";
import { isMagic, LETTERS, rowsOf, type Component, type TreasureRow } from "./treasure-types.ts";

export const MOST_TIMES = 100;

/** One type letter, or one sum of coins. */
export interface Lot {
  label: string;
  rows: TreasureRow[];
  /** Multiplies each amount that is found. */
  times: Formula;
  half: boolean;
}

interface TreasureText {
  /** For each creature. */
  carried: Lot[];
  lair: Lot[];
  /** What could not be read, as it was written. */
  unread: string[];
}

const NOTHING = /^(nil|none|-|)$/i;
const SUM_OF_COINS = /^(.+?) ?(?:([pgesc])p\.?|(platinum|gold|electrum|silver|copper)(?: (?:piece|coin)s?)?)$/i;
const RANGE = /^(\d{1,6})(?: ?- ?(\d{1,6}))?$/;
const DICE = /^(.*d.+?)(?: ?[×x*] ?([1-9]\d{0,3}))?$/i;
/** The plus of `2d6+3 sp` parts nothing. */
const BETWEEN_TERMS = /,|&|\band\b|(?<!d\d+ ?)\+|\+(?! ?\d)|(?<=\d ?[pgesc]p\.?) (?=\d)/i;
const TYPE = /^(1\/2 ?|½ ?)?([a-z])(?: ?- ?([a-z]))?(?: ?[×x*] ?(\d+(?:d\d+)?))?( magic(?: only)?)?$/i;
const LAIR_WORDS = /^lair\b:?|\bin (the )?lair$/i;
const CARRIED_WORDS = /^individuals?\b:?/i;
const ONCE: Formula = { count: 0, faces: 0, plus: 1 };

/** Types A to I are hoards. */
const isHoard = ({ label }: Lot): boolean => /^½?[A-I]/.test(label);

function readAmount(text: string): Pick<TreasureRow, "min" | "max" | "dice"> | null {
  const [, least, most = least] = RANGE.exec(text) ?? [];
  if (least) return { min: Number(least), max: Number(most) };
  const [, written = "", factor = 1] = DICE.exec(text) ?? [];
  const [formula, scale] = [parseFormula(written), Number(factor)];
  if (!formula) return null;
  const min = Math.max(formula.count + formula.plus, 0) * scale;
  return { min, max: highestRoll(formula) * scale, dice: { formula, scale } };
}

function readCoins(term: string): Lot[] {
  const [, written = "", letter, metal = letter] = SUM_OF_COINS.exec(term) ?? [];
  const amount = readAmount(written);
  if (!metal || !amount || amount.min > amount.max) return [];
  const row = { component: `${metal.charAt(0).toLowerCase()}p` as Component, chance: 100, ...amount };
  return [{ label: term, rows: [row], times: ONCE, half: false }];
}

function readTypes(term: string): Lot[] {
  const [, half, first = "", last = first, multiplier, magicOnly] = TYPE.exec(term) ?? [];
  const times = multiplier ? parseFormula(multiplier) : ONCE;
  const most = times ? highestRoll(times) : 0;
  if (!first || !times || most < 1 || most > MOST_TIMES) return [];
  return LETTERS.slice(LETTERS.indexOf(first.toUpperCase()), LETTERS.indexOf(last.toUpperCase()) + 1).map((letter) => ({
    label: (half ? "½" : "") + letter + (multiplier ? `×${multiplier}` : ""),
    rows: rowsOf(letter).filter(({ component }) => !magicOnly || isMagic(component)),
    times,
    half: Boolean(half),
  }));
}

function readList(list: string, unread: string[]): Lot[] {
  // Prose such as "50% of S,T" may govern the letters after it, so those are not read either.
  const [plain = "", governed] = list.split(/(\d+%.*)/);
  const lots = plain.split(BETWEEN_TERMS).flatMap((written) => {
    const term = written.trim();
    const read = /^[a-z]( [a-z])+$/i.test(term)
      ? term.split(" ").flatMap(readTypes)
      : [...readCoins(term), ...readTypes(term)];
    if (read.length === 0 && !NOTHING.test(term)) unread.push(term);
    return read;
  });
  if (governed) unread.push(governed.trim());
  return lots;
}

function readClause(clause: string, into: TreasureText): void {
  const lists = clause.replace(CARRIED_WORDS, "").replace(LAIR_WORDS, "").split(/[()]/);
  const [open = [], bracketed = []] = [0, 1].map((side) =>
    lists.flatMap((list, index) => (index % 2 === side ? readList(list, into.unread) : [])),
  );
  const hoard = LAIR_WORDS.test(clause) ? 0 : CARRIED_WORDS.test(clause) ? -1 : open.findIndex(isHoard);
  into.carried.push(...(hoard < 0 ? open : open.slice(0, hoard)));
  into.lair.push(...(hoard < 0 ? [] : open.slice(hoard)));
  // Brackets hold the lair's, except in entries such as "C (K)", which give the hoard first.
  const reversed = hoard === 0 && !LAIR_WORDS.test(clause) && !bracketed.some(isHoard);
  into[reversed ? "carried" : "lair"].push(...bracketed);
}

/** Reads the Treasure line of a stat block. */
export function readTreasure(text: string): TreasureText {
  const read: TreasureText = { carried: [], lair: [], unread: [] };
  const tidy = text
    .replace(/\s+/g, " ")
    .replace(/\. ?$/, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/(?<=\d),(?=\d{3}\b)/g, "")
    .replace(/ ?\(([×x*] ?\d+|magic(?: only)?)\)/gi, " $1");
  for (const clause of tidy.split(";")) readClause(clause.trim(), read);
  return read;
}
