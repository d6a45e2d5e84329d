import { isFigure } from "./labels.ts";
import type { Mark } from "./marks.ts";

/** Where the innermost closed bracket around each mark opens. A bracket does not outlast its paragraph. */
function enclosures(text: string, marks: Mark[]): Map<Mark, number> {
  const enclosure = new Map<Mark, number>();
  let open: { at: number; held: Mark[] }[] = [];
  let next = 0;
  for (const { 0: sign, index } of text.matchAll(/[()[\]]|\n(?=[ \t]{0,80}\n)/g)) {
    for (let mark = marks[next]; mark && mark.start < index; mark = marks[++next]) open.at(-1)?.held.push(mark);
    if (sign === "\n") open = [];
    else if ("([".includes(sign)) open.push({ at: index, held: [] });
    else {
      const closed = open.pop();
      for (const mark of closed?.held ?? []) enclosure.set(mark, closed?.at ?? 0);
    }
  }
  return enclosure;
}

/** Drops labels that are remarks within a value, as in "bite (head is AC 2)", and keeps whole blocks in brackets. */
export function withoutAsides(text: string, marks: Mark[]): Mark[] {
  const enclosure = enclosures(text, marks);
  const figures = new Map<number, Set<string>>();
  for (const [{ slot }, at] of enclosure) {
    if (isFigure(slot)) figures.set(at, (figures.get(at) ?? new Set<string>()).add(slot));
  }
  return marks.filter((mark) => {
    const at = enclosure.get(mark);
    if (at === undefined) return true;
    const held = figures.get(at) ?? new Set();
    return held.size >= 3 || (held.has("armorClass") && (held.has("hitDice") || held.has("hitPoints")));
  });
}
