import { randomBytes } from "node:crypto";
import type { Data } from "../../src/rules/core/changes.ts";
import type { TestTable } from "../test-table.ts";
import { GRID, SIZES, type CreatureSpec, type ItemNames, type Scenario } from "./format.ts";
import { ownUserId, packSources, type FightDocuments } from "./in-client.ts";

type ItemSource = Data & { _id: string; name: string; system: Data };
export type PackItems = Record<keyof ItemNames, ItemSource[]>;

/** One of a scenario's creatures, with the items that were made for it. */
export interface Participant {
  name: string;
  side: string;
  items: ItemSource[];
}

export const PLAYERS_SIDE = "party";
const OWNER = 3;

const newId = (): string => randomBytes(8).toString("hex");

export async function readPackItems({ gm }: Pick<TestTable, "gm">): Promise<PackItems> {
  const weapons = await gm.evaluate(packSources, ["weapons"]);
  // The wizard's comes first, so it is the one found where both lists have a spell.
  const spells = await gm.evaluate(packSources, ["wizard-spells", "priest-spells"]);
  return { weapons, spells } as PackItems;
}

export function itemNamesOf({ weapons, spells }: PackItems): ItemNames {
  return { weapons: weapons.map(({ name }) => name), spells: spells.map(({ name }) => name) };
}

function copyOf(sources: ItemSource[], name: string, changes: Data): ItemSource {
  const source = sources.find((each) => each.name === name);
  return { _id: newId(), name, type: source?.type, img: source?.img, system: { ...source?.system, ...changes } };
}

function itemsOf({ ready, carried, spells, natural }: CreatureSpec, packItems: PackItems): ItemSource[] {
  const copies = (name: string): number => spells.filter((each) => each === name).length;
  const naturalWeapon = { natural: true, damage: { medium: natural, large: natural } };
  return [
    ...ready.map((name) => copyOf(packItems.weapons, name, { carry: "ready" })),
    ...carried.map((name) => copyOf(packItems.weapons, name, { carry: "carried" })),
    ...[...new Set(spells)].map((name) => copyOf(packItems.spells, name, { memorized: copies(name) })),
    ...(natural ? [{ _id: newId(), name: "Natural Attack", type: "weapon", system: naturalWeapon }] : []),
  ];
}

function systemOf({ hp, ac, attack, move, hd, size, casterLevel }: CreatureSpec): Data {
  const figures = { armorClass: ac, attackBonus: attack, hitDice: hd, size: SIZES[size], casterLevel };
  return { ...figures, hp: { value: hp, max: hp }, rollsHitPoints: false, movement: { walk: move } };
}

function tokenOf(name: string, actorId: string, { at, squares, hp, side }: CreatureSpec): Data {
  const place = { x: at[0] * GRID.pixels, y: at[1] * GRID.pixels, width: squares, height: squares };
  // Hit points in the delta keep the system from rolling new ones.
  const delta = { system: { hp: { value: hp, max: hp } } };
  return { name, actorId, actorLink: false, disposition: side === PLAYERS_SIDE ? 1 : -1, ...place, delta };
}

/** Translates the file's creatures into documents, without creating them. */
export async function documentsFor(
  table: Pick<TestTable, "player">,
  scenario: Scenario,
  packItems: PackItems,
): Promise<[Participant[], FightDocuments]> {
  const playerId = await table.player.evaluate(ownUserId);
  const folder = newId();
  const creatures = scenario.creatures.map(([name, creature]) => {
    const [_id, items] = [newId(), itemsOf(creature, packItems)];
    const ownership = creature.side === PLAYERS_SIDE ? { default: 0, [playerId]: OWNER } : { default: 0 };
    const actor = { _id, name, type: "monster", folder, ownership, system: systemOf(creature), items };
    return { participant: { name, side: creature.side, items }, actor, token: tokenOf(name, _id, creature) };
  });
  const length = GRID.squares * GRID.pixels;
  const grid = { type: 1, size: GRID.pixels, distance: 5, units: "ft" };
  const documents = {
    ids: { folder, scene: newId(), combat: newId(), actors: creatures.map(({ actor }) => actor._id) },
    scene: { name: "Speed Factor scenario", width: length, height: length, padding: 0, grid, tokenVision: false },
    actors: creatures.map(({ actor }) => actor),
    tokens: creatures.map(({ token }) => token),
  };
  return [creatures.map(({ participant }) => participant), documents];
}
