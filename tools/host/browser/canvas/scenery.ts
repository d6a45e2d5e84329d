// types: common/documents/wall.d.mts, common/data/data.d.mts (region shapes)
import { CONST } from "../../client/constants.ts";
import { svg } from "../dom.ts";
import { type Scene, world } from "../foundry.ts";
import { drawMarks } from "./marks.ts";
import { drawArea, drawShape } from "./regions.ts";
import type { Area } from "./viewport.ts";

const { DOOR, SECRET } = CONST.WALL_DOOR_TYPES;
const { OPEN } = CONST.WALL_DOOR_STATES;
const { ALWAYS } = CONST.REGION_VISIBILITY;

export function sceneArea({ dimensions, width, height }: Scene): Area {
  return { x: dimensions.sceneX, y: dimensions.sceneY, width, height };
}

/** The floor, the grid, difficult terrain, areas and the walls. */
export function drawScenery(scene: Scene): SVGElement[] {
  const { size } = scene.grid;
  const area = sceneArea(scene);
  const tile = (id: string, side: number, line: SVGElement, turn = 0): SVGElement =>
    svg(
      "pattern",
      { id, width: side, height: side, patternUnits: "userSpaceOnUse", patternTransform: `rotate(${turn})` },
      line,
    );
  const patterns = svg(
    "defs",
    {},
    tile("squares", size, svg("path", { class: "grid-line", d: `M${size} 0H0V${size}` })),
    tile("difficult", 22, svg("path", { class: "hatch", d: "M11 0V22" }), 45),
  );
  const terrain = scene.regions
    .filter((region) =>
      region.behaviors.contents.some(({ type, disabled }) => type === "modifyMovementCost" && !disabled),
    )
    .map((region) => svg("g", { class: "region" }, ...region.shapes.map(drawShape)));
  const areas = scene.regions.filter(
    ({ visibility, hidden }) => visibility === ALWAYS && (!hidden || world().game.user.isGM),
  );
  const walls = scene.walls.contents.map(({ c: [x1, y1, x2, y2], door, ds }) => {
    const showsAsDoor = door === DOOR || (door === SECRET && (ds === OPEN || world().game.user.isGM));
    return svg("line", { class: showsAsDoor ? `wall door ${ds === OPEN ? "open" : ""}` : "wall", x1, y1, x2, y2 });
  });
  const href = scene.initialLevel?.background.src;
  return [
    patterns,
    href ? svg("image", { href, preserveAspectRatio: "none", ...area }) : svg("rect", { class: "floor", ...area }),
    ...terrain,
    svg("rect", { fill: "url(#squares)", ...area }),
    ...areas.map(drawArea),
    ...walls,
    ...drawMarks(scene),
  ];
}
