/** What can be clicked on the map besides tokens: doors, and the GM's notes. */
import { CONST } from "../../client/constants.ts";
import { svg } from "../dom.ts";
import { type Scene, world } from "../foundry.ts";

const { DOOR, SECRET } = CONST.WALL_DOOR_TYPES;
const { CLOSED, OPEN } = CONST.WALL_DOOR_STATES;

function mark(kind: string, x: number, y: number, label: string, onPress: () => unknown, sign = ""): SVGElement {
  const element = svg(
    "g",
    { class: `mark ${kind}`, transform: `translate(${x} ${y})` },
    svg("title", {}, label),
    svg("circle", { r: sign ? 32 : 22 }),
    svg("text", {}, sign),
  );
  element.addEventListener("pointerdown", (press) => {
    if (press.button !== 0) return;
    press.stopPropagation();
    void onPress();
  });
  return element;
}

export function drawMarks({ walls, notes }: Scene): SVGElement[] {
  const { game, fromUuid } = world();
  const doors = walls
    .filter(({ door }) => door === DOOR || (door === SECRET && game.user.isGM))
    .map((wall) => {
      const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = wall.c;
      const open = wall.ds === OPEN;
      const toggle = (): unknown => wall.update({ ds: open ? CLOSED : OPEN });
      return mark("handle", (x1 + x2) / 2, (y1 + y2) / 2, open ? "Close the door" : "Open the door", toggle);
    });
  const pins = notes
    .filter(() => game.user.isGM)
    .map(({ x, y, text, entryId, pageId }) => {
      const read = async (): Promise<unknown> =>
        (await fromUuid(`JournalEntry.${entryId}`))?.sheet?.render({ force: true, pageId });
      return mark("note", x, y, text, read, text.charAt(0) || "?");
    });
  return [...doors, ...pins];
}
