import { levelOf } from "../../data/version-14.ts";
import { isActor } from "../../documents/creatures.ts";
import { squareSize, wallsAround } from "../../documents/geometry.ts";
import type { Meeting } from "../../rules/campaign/encounters/encounter.ts";
import { placeMonsters, type Box, type Ground } from "../../rules/campaign/encounters/placement.ts";
import { refuse } from "../../rules/core/refusal.ts";
import type { Point } from "../../rules/core/space.ts";
import { fetchLinked } from "./tables.ts";

type Token = TokenDocument.Implementation;

/** A token needs an actor in the world. It keeps the pack's id, so it is imported only once. */
async function worldActor(uuid: string, name: string): Promise<Actor.Implementation> {
  const source = await fetchLinked(uuid);
  if (!isActor(source)) refuse("monsterGone", { name });
  const [pack, id] = [game.packs.get(source.pack ?? ""), source.id ?? ""];
  if (!pack) return source;
  // A copy that has been renamed is somebody in particular, such as the goblins' chief.
  const imported = (): Actor.Implementation | undefined =>
    game.actors.get(id) ??
    game.actors.find((each) => each._stats.compendiumSource === uuid && each.name === source.name);
  if (!imported()) await game.actors.importFromCompendium(pack as never, id, {}, { keepId: true });
  return imported() ?? refuse("cancelled");
}

function groundOf(scene: Scene, party: Token[], first: Token): Ground {
  const { size } = scene.grid;
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const boxOf = ({ _source: { x, y }, width, height }: Token): Box => ({ x: x / size, y: y / size, width, height });
  const scale = squareSize(scene) / size;
  const inCells = ({ x, y }: Point): Point => ({ x: x * scale, y: y * scale });
  return {
    bounds: { x: sceneX / size, y: sceneY / size, width: sceneWidth / size, height: sceneHeight / size },
    walls: wallsAround(first).map((wall) => ({ ...wall, a: inCells(wall.a), b: inCells(wall.b) })),
    party: party.filter((token) => levelOf(token) === levelOf(first)).map(boxOf),
    taken: scene.tokens.filter((token) => levelOf(token) === levelOf(first)).map(boxOf),
  };
}

/** Puts the monsters on the party's map, under ids that begin with `stem`. Any that are there already are kept. */
export async function bringMonsters(
  scene: Scene,
  party: [Token, ...Token[]],
  meeting: Meeting,
  stem: string,
): Promise<Token[]> {
  const { monster, name, number, distance } = meeting;
  const [first] = party;
  const actor = await worldActor(monster, name);
  const { size, distance: feet } = scene.grid;
  const placed = (): Token[] => scene.tokens.filter(({ id }) => id?.startsWith(stem) ?? false);
  const before = placed().length;
  const corners = placeMonsters(
    groundOf(scene, party, first),
    actor.prototypeToken,
    number - before,
    Math.round(distance / feet),
  );
  // One at a time, so that each takes the next free number.
  for (const [index, { x, y }] of corners.entries()) {
    const data = {
      x: x * size,
      y: y * size,
      elevation: first.elevation,
      level: levelOf(first),
      disposition: CONST.TOKEN_DISPOSITIONS.HOSTILE,
      ...(number > 1 && { actorLink: false }),
    };
    const token = await actor.getTokenDocument(data, { parent: scene });
    const _id = stem + String(before + index).padStart(2, "0");
    await scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), _id }], { keepId: true });
  }
  return placed();
}
