import { idFor } from "../entries.ts";
import { SQUARE_PIXELS, wallsOf, type Terrain, type Segment, type FloorPlan, type FloorSquare } from "./floor-plan.ts";

export const ROCK = "#23222a";
const INK = "#17151a";
const STONES = ["#cfc6b2", "#c8bfaa", "#d5ccb9", "#c3bba8"];

/** From 0 up to 1, and the same in every build. */
type RandomSource = () => number;

function randomAt(x: number, y: number): RandomSource {
  let draws = 0;
  return () => parseInt(idFor([x, y, draws++].join()).slice(0, 4), 16) / 0x10000;
}

const between = (random: RandomSource, least: number, most: number): number =>
  Math.round(least + random() * (most - least));
const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join("");
const box = (x: number, y: number, width: number, height: number, fill: string, radius = 3): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;
const disc = (radius: number, fill: string): string => `<circle cx="50" cy="50" r="${radius}" fill="${fill}"/>`;
const inked = (shapes: string, width = 3): string => `<g stroke="${INK}" stroke-width="${width}">${shapes}</g>`;

function flagstones(random: RandomSource): string {
  const cut = between(random, 35, 65);
  const stone = (): string => STONES[between(random, 0, STONES.length - 1)] ?? "";
  const slabs =
    random() < 0.5
      ? box(2, 2, 96, 96, stone(), 7)
      : box(2, 2, 96, cut - 3, stone(), 7) + box(2, cut + 1, 96, 97 - cut, stone(), 7);
  const crack = `<path d="M${between(random, 15, 60)} 3l7 15-8 11 11 14" fill="none" stroke="#9d9482" stroke-width="2"/>`;
  return `<g transform="rotate(${90 * between(random, 0, 3)} 50 50)">${slabs}${random() < 0.15 ? crack : ""}</g>`;
}

const FURNISHINGS: Partial<Record<Terrain, (random: RandomSource) => string>> = {
  stairs: () =>
    times(4, (step) => box(0, step * 25, 100, 25, "#e4dcc9", 0) + box(0, step * 25 + 18, 100, 7, "#857d6d", 0)),
  boards: (random) =>
    box(0, 0, 100, 100, INK, 0) +
    times(4, (plank) => box(plank * 25 + 2, 1, between(random, 17, 22), 98, random() < 0.5 ? "#80684a" : "#6f5c44", 2)),
  rubble: (random) =>
    inked(
      times(8, () => {
        const [x, y, size] = [between(random, 12, 66), between(random, 12, 66), between(random, 10, 26)];
        return `<g transform="rotate(${between(random, 0, 90)} 50 50)">${box(x, y, size, size - 3, "#f4f1ea")}</g>`;
      }),
      1.5,
    ),
  fire: () =>
    `${disc(150, "url(#glow)")}${inked(disc(32, "#4a4548"))}${disc(23, "#b7360f")}${disc(15, "#f08a1c")}${disc(7, "#ffe28a")}`,
  altar: () => inked(box(4, 18, 92, 62, "#eeeae0") + disc(16, "#b9b2a2"), 4),
  barrel: () => inked(disc(36, "#7a5230") + disc(27, "#9a6c3e") + '<path d="M40 25v50M60 25v50"/>'),
  crate: (random) =>
    `<g transform="rotate(${between(random, -12, 12)} 50 50)">${inked(`${box(16, 16, 68, 68, "#a57c48")}<path d="M16 16l68 68M84 16L16 84"/>`)}</g>`,
  table: (random) =>
    inked(
      times(3, (plank) => box(0, 17 + plank * 22, 100, 22, "#8c6238", 1)),
      2,
    ) + box(between(random, 20, 70), between(random, 25, 60), 10, 10, "#f4f1ea"),
  straw: (random) =>
    disc(42, "#b59a4e88") +
    times(30, () => {
      const stalk = `M${between(random, 22, 78)} ${between(random, 22, 78)}l${between(random, -20, 20)} ${between(random, -20, 20)}`;
      return `<path d="${stalk}" stroke="${random() < 0.5 ? "#e3c766" : "#8f7430"}" stroke-width="3"/>`;
    }),
};

/** Wide round strokes let neighbouring squares run together into one pool. */
function pool(squares: FloorSquare[]): string {
  const water = squares.filter(({ terrain }) => terrain === "water");
  const outline = water.map(({ x, y }) => `M${x * SQUARE_PIXELS + 25} ${y * SQUARE_PIXELS + 25}h50v50h-50z`).join("");
  const layer = (color: string, width: number): string =>
    `<path d="${outline}" fill="${color}" stroke="${color}" stroke-width="${width}"/>`;
  const ripples = water.map(({ x, y }) => {
    const random = randomAt(x, y);
    return `M${x * SQUARE_PIXELS + between(random, 15, 45)} ${y * SQUARE_PIXELS + between(random, 25, 75)}q10-9 20 0t20 0`;
  });
  return `${layer("#f4f1ea", 104)}${layer("#5fa3a3", 80)}${layer("#35787f", 58)}<path d="${ripples.join("")}" fill="none" stroke="#9fd0cc" stroke-width="3"/>`;
}

/** A secret door is drawn as wall, since the players see this picture too. */
export function drawMap(plan: FloorPlan, doors: { segment: Segment; secret: boolean }[]): string {
  const [width, height] = [plan.width * SQUARE_PIXELS, plan.height * SQUARE_PIXELS];
  const onEach = (draw: (square: FloorSquare, random: RandomSource) => string | undefined): string =>
    plan.squares
      .map((square) => {
        const shapes = draw(square, randomAt(square.x, square.y));
        return shapes
          ? `<g transform="translate(${square.x * SQUARE_PIXELS} ${square.y * SQUARE_PIXELS})">${shapes}</g>\n`
          : "";
      })
      .join("");
  const stroke = (lines: Segment[], color: string, thickness: number, cap = "round"): string => {
    const path = lines.map((segment) => `M${segment.map((end) => end * SQUARE_PIXELS).join(" ")}`).join("");
    return `<path d="${path}" fill="none" stroke="${color}" stroke-width="${thickness}" stroke-linecap="${cap}"/>\n`;
  };
  const linesOf = (secret: boolean): Segment[] =>
    doors.filter((door) => door.secret === secret).map(({ segment }) => segment);
  const walls = [...wallsOf(plan), ...linesOf(true)];
  // Without a stated size, a browser cannot make a texture from it.
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" stroke-linejoin="round">\n`,
    '<defs><radialGradient id="glow"><stop stop-color="#ffa63d" stop-opacity=".6"/><stop offset="1" stop-color="#ffa63d" stop-opacity="0"/></radialGradient>',
    '<pattern id="hatch" width="48" height="48" patternUnits="userSpaceOnUse" patternTransform="rotate(30)"><path d="M2 4h20M2 12h20M2 20h20M28 2v20M36 2v20M44 2v20M4 26v20M12 26v20M20 26v20M26 28h20M26 36h20M26 44h20" stroke="#66626e" stroke-width="2.5"/></pattern></defs>\n',
    box(0, 0, width, height, ROCK, 0),
    stroke(walls, "#302e38", 120),
    stroke(walls, "url(#hatch)", 84),
    onEach((_, random) => box(0, 0, SQUARE_PIXELS, SQUARE_PIXELS, "#a39a87", 0) + flagstones(random)),
    pool(plan.squares),
    onEach(({ terrain }, random) => FURNISHINGS[terrain]?.(random)),
    stroke(walls, "#0000002b", 40),
    stroke(linesOf(false), INK, 26, "butt"),
    stroke(linesOf(false), "#9a6c3e", 18, "butt"),
    stroke(walls, INK, 14),
    "</svg>\n",
  ].join("");
}
