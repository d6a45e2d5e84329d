/** Finds a creature's name in the text before its first label. */
import { NUMBER_WORDS, oneLine, trimmed } from "../common/text.ts";

export interface Heading {
  name: string;
  /** Where it begins, and so where the creature before it ends. */
  start: number;
  /** It was picked out of a sentence. */
  guessed: boolean;
  /** The lines above the block, nearest last, which may head its columns. */
  lines: string[];
  /** What stands between the name and the first label. */
  strays?: string[];
}

const REACH = 1500;
const COUNT = `(?:\\d+(?:[-d]\\d+)?|${NUMBER_WORDS.join("|")})`;
const LEADING_COUNT = new RegExp(`^(?:and )?(?:\\(${COUNT}\\)|${COUNT}(?: ?[x×])?|\\d+[a-z]?[.):]) +(?!headed)`, "i");
const TRAILING_COUNT = new RegExp(` *(?:[([][x×]?${COUNT}[)\\]]| [x×] ?\\d+)$`, "i");
const INTRODUCED = new RegExp(`^.*(?:^| )(?:${COUNT}|an?|the|some|are|is) +(?=\\S)`, "i");
const SENTENCE_END = /(?:[\p{Ll}\d%]{3}|[\d)"']| [A-Z]{1,2})[.!?]"? +|; +|[)\]],? +(?=and |\d|\p{Lu})/gu;
const TRAILING_NAME = /(?<= )(?:\p{Lu}\p{L}+,? ){0,3}\p{Lu}\p{L}{2,}(?: \p{Ll}+(?=:))?[^\p{L}]*$/u;
const SUBTITLE = /^\W*(tiny|small|medium|large|huge|gargantuan)\b.*\b(?:lawful|neutral|chaotic|unaligned)\b/i;
const VARIETY = /^(?:lesser|greater|common|normal)$/i;

export function tidyName(text: string): string {
  const bare = trimmed(text.replace(/\s+/g, " "), " |#*_=:;,.-•·([{");
  return trimmed(bare.replace(LEADING_COUNT, "").replace(TRAILING_COUNT, ""), " :,-").slice(0, 120);
}

const wordsIn = (text: string): number => text.split(" ").length;
const isProse = (line: string): boolean => wordsIn(tidyName(line)) > 8 || (/[.!?]$/.test(line) && wordsIn(line) > 3);

/** "The room holds three ghouls (AC 6…" */
function fromLead(lead: string, shared: boolean): { name: string; offset: number; guessed: boolean } {
  const ends = [...lead.matchAll(SENTENCE_END)].map(({ 0: end, index }) => index + end.length);
  let offset = ends.findLast((end) => /\p{L}/u.test(lead.slice(end))) ?? 0;
  // With no punctuation after the previous creature's last value, the name is the capitalised words at the end.
  if (shared && (offset === 0 || /^[^(]*[:\d] .*\d \p{Lu}|: \d/u.test(lead.slice(offset, offset + 200)))) {
    const tail = lead.slice(-100);
    offset = lead.length - tail.length + (TRAILING_NAME.exec(tail)?.index ?? tail.length);
  }
  const name = tidyName(lead.slice(offset));
  const sentence = / (?:are|is|has|have|holds?|contains?|lurks?|lives?|by) /i.test(name) || wordsIn(name) > 10;
  if (!sentence) return { name, offset, guessed: false };
  return { name: name.replace(INTRODUCED, "").split(" ").slice(-4).join(" "), offset, guessed: true };
}

/** `from` is where the previous creature's last value begins, or 0; `to` is this creature's first label. */
export function findHeading(text: string, from: number, to: number): Heading {
  const start = Math.max(from, to - REACH);
  let at = start;
  const all = text
    .slice(start, to)
    .split("\n")
    .map((line) => ({ line, start: (at += line.length + 1) - line.length - 1 }));
  const lead = all.pop() ?? { line: "", start: to };
  const shared = from > 0 && all.length === 0;
  const [, title, rest] = (!shared && /^(?:\d+\. )?([^:.;]{2,60}):([^:.]*[;,] *)$/.exec(lead.line)) || [];
  if (title && rest) {
    return {
      name: tidyName(title),
      start: lead.start,
      guessed: false,
      lines: [],
      strays: rest.split(";").map(oneLine).filter(Boolean),
    };
  }
  if (/\p{L}/u.test(lead.line.replace(/<\w+>/g, "")) && !lead.line.endsWith("/")) {
    const { name, offset, guessed } = fromLead(lead.line, shared);
    if (name) return { name, start: lead.start + offset, guessed, lines: [] };
  }

  // The first line with anything on it is the previous creature's last value.
  const own = all.filter(({ line }) => /[\p{L}\d]/u.test(line)).slice(from > 0 && start === from ? 1 : 0);
  const above = own.filter(({ line }) => /\p{L}/u.test(line)).slice(-12);
  const lines = above.map(({ line }) => line);
  for (const [depth, { line, start: lineStart }] of above.toReversed().slice(0, 6).entries()) {
    const prose = isProse(line.trim()) && !/[\t|]| {3}/.test(line.trim());
    const name = tidyName(prose ? (/^([^:.]{2,40}):/.exec(line)?.[1] ?? "") : line);
    const wrapped = from > 0 && /^\p{Ll}/u.test(line) && !text.slice(from, lineStart).endsWith("\n\n");
    if (!name || wrapped || (/^\p{Ll}/u.test(line) && line.trim().endsWith("."))) continue;
    const [upper, size] = [above.at(-2 - depth), SUBTITLE.exec(line)?.[1]];
    if (upper && size) return { name: tidyName(upper.line), start: upper.start, guessed: false, lines, strays: [size] };
    if (upper && VARIETY.test(name) && !isProse(upper.line.trim())) {
      return { name: `${tidyName(upper.line)}, ${name}`, start: upper.start, guessed: false, lines };
    }
    return { name, start: lineStart, guessed: prose || depth > 0, lines };
  }
  return { name: "", start: all.length > 0 || from === 0 ? lead.start : to, guessed: false, lines };
}
