import { randomBytes } from "node:crypto";
import type { Data } from "../shape.ts";
import { type Catalogue, type Creature, GRID, type Scenario, SIZES } from "./format.ts";
import { ownUserId, packSources, type Props } from "./props.ts";
import type { Table } from "./table.ts";

type ItemSource = Data & { _id: string; name: string; system: Data };
export type Library = Record<keyof Catalogue, ItemSource[]>;

/** A scenario's creature as it stands on the table. */
export interface Member {
  name: string;
  side: string;
  items: ItemSource[];
}

export const PLAYERS_SIDE = "party";
const OWNER = 3;

const newId = (): string => randomBytes(8).toString("hex");

export async function readLibrary({ gm }: Pick<Table, "gm">): Promise<Library> {
  const weapons = await gm.evaluate(packSources, ["weapons"]);
  // The wizard's comes first, so it is the one found where both lists have a spell.
  const spells = await gm.evaluate(packSources, ["wizard-spells", "priest-spells"]);
  return { weapons, spells } as Library;
}

export function catalogueOf({ weapons, spells }: Library): Catalogue {
  return { weapons: weapons.map(({ name }) => name), spells: spells.map(({ name }) => name) };
}

function copyOf(sources: ItemSource[], name: string, changes: Data): ItemSource {
  const source = sources.find((each) => each.name === name);
  return { _id: newId(), name, type: source?.type, img: source?.img, system: { ...source?.system, ...changes } };
}

function itemsOf({ ready, carried, spells, natural }: Creature, library: Library): ItemSource[] {
  const copies = (name: string): number => spells.filter((each) => each === name).length;
  const bite = { natural: true, damage: { medium: natural, large: natural } };
  return [
    ...ready.map((name) => copyOf(library.weapons, name, { carry: "ready" })),
    ...carried.map((name) => copyOf(library.weapons, name, { carry: "carried" })),
    ...[...new Set(spells)].map((name) => copyOf(library.spells, name, { memorized: copies(name) })),
    ...(natural ? [{ _id: newId(), name: "Natural Attack", type: "weapon", system: bite }] : []),
  ];
}

function systemOf({ hp, ac, attack, move, hd, size, casterLevel }: Creature): Data {
  const figures = { armorClass: ac, attackBonus: attack, hitDice: hd, size: SIZES[size], casterLevel };
  return { ...figures, hp: { value: hp, max: hp }, rollsHitPoints: false, movement: { walk: move } };
}

function tokenOf(name: string, actorId: string, { at, squares, hp, side }: Creature): Data {
  const place = { x: at[0] * GRID.pixels, y: at[1] * GRID.pixels, width: squares, height: squares };
  // Hit points in the delta keep the system from rolling new ones.
  const delta = { system: { hp: { value: hp, max: hp } } };
  return { name, actorId, actorLink: false, disposition: side === PLAYERS_SIDE ? 1 : -1, ...place, delta };
}

/** Translates the file's creatures into documents, without creating them. */
export async function castOf(
  table: Pick<Table, "player">,
  scenario: Scenario,
  library: Library,
): Promise<[Member[], Props]> {
  const playerId = await table.player.evaluate(ownUserId);
  const folder = newId();
  const cast = scenario.creatures.map(([name, creature]) => {
    const [_id, items] = [newId(), itemsOf(creature, library)];
    const ownership = creature.side === PLAYERS_SIDE ? { default: 0, [playerId]: OWNER } : { default: 0 };
    const actor = { _id, name, type: "monster", folder, ownership, system: systemOf(creature), items };
    return { member: { name, side: creature.side, items }, actor, token: tokenOf(name, _id, creature) };
  });
  const length = GRID.squares * GRID.pixels;
  const grid = { type: 1, size: GRID.pixels, distance: 5, units: "ft" };
  const props = {
    ids: { folder, scene: newId(), combat: newId(), actors: cast.map(({ actor }) => actor._id) },
    scene: { name: "Speed Factor scenario", width: length, height: length, padding: 0, grid, tokenVision: false },
    actors: cast.map(({ actor }) => actor),
    tokens: cast.map(({ token }) => token),
  };
  return [cast.map(({ member }) => member), props];
}
