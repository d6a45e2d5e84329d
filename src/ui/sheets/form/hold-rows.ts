import { ROW, rowKey } from "../../control-identity.ts";

interface Seen {
  key: string;
  tag: string;
  height: number;
}

const GAP = "data-gap-for";

function keyOf(row: Element): string | undefined {
  return row.getAttribute(GAP) ?? (row.matches(ROW) ? rowKey(row) : undefined);
}

function listsIn(content: HTMLElement): HTMLElement[] {
  return [...new Set([...content.querySelectorAll(`${ROW}, [${GAP}]`)].flatMap((row) => row.parentElement ?? []))];
}

function gapFor({ key, tag, height }: Seen, list: HTMLElement): HTMLElement {
  const gap = Object.assign(list.ownerDocument.createElement(tag), { ariaHidden: "true" });
  gap.setAttribute(GAP, key);
  Object.assign(gap.style, { height: `${height}px`, boxSizing: "border-box" });
  return gap;
}

/** Keeps the rows of the list under the pointer where they were seen: one that goes leaves a gap, and a new one waits at the foot. */
export class HeldRows {
  #pointer: PointerEvent | null = null;
  #held: { list: HTMLElement; releases: (() => void)[] } | null = null;

  watch(frame: HTMLElement): void {
    const follow = (pointer: PointerEvent | null): void => {
      this.#pointer = pointer;
      if (!this.#held || this.#isPointedAt(this.#held.list)) return;
      for (const release of this.#held.releases) release();
      this.#held = null;
    };
    frame.addEventListener("pointermove", follow);
    frame.addEventListener("pointerleave", () => {
      follow(null);
    });
  }

  replace(content: HTMLElement, draw: () => void): void {
    const before = listsIn(content).find((list) => this.#isPointedAt(list));
    const seen = [...(before?.children ?? [])].flatMap((row) => {
      const key = keyOf(row);
      return key ? { key, tag: row.localName, height: row.getBoundingClientRect().height } : [];
    });
    draw();
    this.#held = null;
    if (!before) return;
    const isSeen = (row: Element): boolean => seen.some(({ key }) => key === keyOf(row));
    const pageOf = (list: Element): string | undefined => list.closest<HTMLElement>(".tab")?.dataset.tab;
    const list = listsIn(content).find(
      (each) =>
        pageOf(each) === pageOf(before) && each.className === before.className && [...each.children].some(isSeen),
    );
    if (list) this.#hold(list, seen);
  }

  #isPointedAt(list: HTMLElement): boolean {
    if (!this.#pointer) return false;
    const [{ clientX: x, clientY: y }, { left, right, top, bottom }] = [this.#pointer, list.getBoundingClientRect()];
    return x >= left && x < right && y >= top && y < bottom;
  }

  #hold(list: HTMLElement, seen: Seen[]): void {
    const rows = [...list.children].filter(keyOf);
    const places = rows.map((row) => seen.findIndex(({ key }) => key === keyOf(row)));
    const kept = places.filter((place) => place >= 0);
    // A new order is what somebody asked for, as with the marching order, so it is shown at once.
    if (kept.some((place, index) => place < (kept[index - 1] ?? 0))) return;
    const releases: (() => void)[] = [];
    for (const [place, row] of seen.entries()) {
      if (kept.includes(place)) continue;
      const gap = list.insertBefore(gapFor(row, list), rows[places.findIndex((each) => each > place)] ?? null);
      releases.push(gap.remove.bind(gap));
    }
    for (const row of rows.filter((_, index) => places[index] === -1)) {
      const marker = list.ownerDocument.createComment("");
      row.replaceWith(marker);
      list.append(row);
      releases.push(marker.replaceWith.bind(marker, row));
    }
    this.#held = { list, releases };
  }
}
