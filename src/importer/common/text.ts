/** No value is read past this length, which bounds the work of every pattern that is run on one. */
export const LONGEST_VALUE = 2000;

/** One kind of line ending, and nothing invisible, such as a terminal's colours. This is the text that an actor keeps. */
export function plainLines(text: string): string {
  return text
    .replace(/\r\n?|[\u0085\u2028\u2029\v\f]/g, "\n")
    .replace(/\p{Cc}(?<![\n\t])\[[\d;]{0,12}m/gu, "")
    .replace(/[\u00ad\u200b\u2060\ufeff]|[^\P{Cc}\n\t]/gu, "")
    .normalize("NFC");
}

const blank = (match: string): string => " ".repeat(match.length);

/** Typography made regular. Every character keeps its place, so a span of the result is a span of the source. */
export function regular(text: string): string {
  return text
    .replace(/[\u2010-\u2015\u2212\ufe58\ufe63\uff0d]/g, "-")
    .replace(/[“”„″]/g, '"')
    .replace(/[‘’′´`]/g, "'")
    .replace(/[^\S\n\t]/g, " ")
    .replace(/[⁄∕]/g, "/")
    .replace(/[│║¦]/g, "|")
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/\*{2,}|_{2,}|'{3,}|(?<=\n[ \t]{0,8})<br ?\/?>|<br ?\/?>(?=\n)/gi, blank)
    .replace(/<br ?\/?>/gi, (tag) => `${blank(tag).slice(1)}\n`);
}

/** Drops the given characters from both ends. A pattern anchored at the end would take quadratic time. */
export function trimmed(text: string, characters: string): string {
  let [start, end] = [0, text.length];
  while (start < end && characters.includes(text.charAt(start))) start += 1;
  while (end > start && characters.includes(text.charAt(end - 1))) end -= 1;
  return text.slice(start, end);
}

/** A value on one line, without the punctuation that parted it from its neighbours. */
export function oneLine(text: string): string {
  const joined = text.slice(0, LONGEST_VALUE).replace(/(?<=[a-z]{2})-\n(?=[a-z]{2})/g, "");
  return trimmed(joined.replace(/[\s|]+/g, " ").replace(/ - ?$/, ""), " ;,:.=•·");
}

/** Splits at a separator that stands outside all brackets. The pattern must be sticky. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (let at = 0; at < text.length; at += 1) {
    if ("([".includes(text.charAt(at))) depth += 1;
    else if (")]".includes(text.charAt(at))) depth = Math.max(depth - 1, 0);
    separator.lastIndex = at;
    if (depth > 0 || at < start || !separator.test(text)) continue;
    parts.push(text.slice(start, at));
    start = separator.lastIndex;
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean);
}

export function withoutBrackets(text: string): string {
  return text
    .replace(/[([][^()[\]]*[)\]]/g, " ")
    .replace(/ +/g, " ")
    .trim();
}

export function titleCase(text: string): string {
  return text.toLowerCase().replace(/(?<![\p{L}'])\p{L}/gu, (letter) => letter.toUpperCase());
}

export const NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");

/** The value says that there is none. */
export function isNil(text: string): boolean {
  return /^(?:nil|none|no|n\/?a|false|-+|0|)$/i.test(text);
}

/** `onHit` as "on hit". */
export function spaced(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}
