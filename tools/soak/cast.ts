/** The creatures and the rules of one random fight. */
import type { Point } from "../../src/rules/movement/space.ts";
import { OPTION_CHOICES } from "../../src/rules/options.ts";
import { PRESETS, type Preset } from "../../src/rules/presets.ts";
import type { Source } from "../host/server/protocol.ts";
import { GRID } from "../scenario/format.ts";
import type { Data } from "../shape.ts";
import type { Stage } from "./client.ts";
import type { Random } from "./random.ts";
import { PLAYERS, type Session } from "./session.ts";

/** Squares to a side. It is cramped, so that most moves leave somebody's reach. */
export const FLOOR = 4;

const WEAPONS = ["Long Sword", "Dagger", "Spear", "Two-Handed Sword"];
const SPELLS = ["Magic Missile", "Sleep", "Burning Hands", "Acid Arrow", "Stinking Cloud", "Hold Person", "Haste"];
const OWNER = 3;

export interface Creature {
  name: string;
  /** The player's name, or null for one of the GM's. */
  player: string | null;
  /** The UUIDs of its token, and of the actor that holds its hit points. */
  uuid: string;
  sheet: string;
  hp: number;
  actor: Source;
  token: Source;
}

export interface Cast {
  preset: Preset;
  rules: Data;
  creatures: Creature[];
  stage: Stage;
}

/** Squares are numbered row by row. */
export function pixelsOf(square: number): Point {
  return { x: (square % FLOOR) * GRID.pixels, y: Math.floor(square / FLOOR) * GRID.pixels };
}

function itemsOf({ system: { packs }, random }: Session, isCaster: boolean): Source[] {
  const copy = (pack: string, name: string, changes: Data): Source => {
    const source = packs[pack]?.documents.find((each) => each.name === name);
    if (!source) throw new Error(`${name} is not among the ${pack}.`);
    return { _id: random.id(), name, type: source.type, system: { ...(source.system as Data), ...changes } };
  };
  const spell = (): Source =>
    random.oneIn(6)
      ? copy("priest-spells", "Cure Light Wounds", { memorized: 2 })
      : copy("wizard-spells", random.pick(SPELLS), { memorized: 2 });
  return [copy("weapons", random.pick(WEAPONS), { carry: "ready" }), ...(isCaster ? [spell()] : [])];
}

function creatureOf(session: Session, scene: string, index: number, square: number): Creature {
  const { random } = session;
  const player = PLAYERS[index] ?? null;
  const [name, hp] = [player ? `hero${index + 1}` : `foe${index - 1}`, 2 + random.die(16)];
  const linked = player !== null && !random.oneIn(4);
  const isCaster = random.oneIn(2);
  const figures = { hp: { value: hp, max: hp }, opportunity: random.pick(["ask", "ask", "always"]) };
  const isCharacter = linked && !isCaster;
  const actor = {
    _id: random.id(),
    name,
    type: isCharacter ? "character" : "monster",
    ownership: { default: 0, ...(player && { [session.seat(player).userId]: OWNER }) },
    system: isCharacter ? figures : { ...figures, rollsHitPoints: false, attackBonus: 5, casterLevel: 5 },
    items: itemsOf(session, isCaster),
  };
  const token = {
    _id: random.id(),
    name,
    actorId: actor._id,
    actorLink: linked,
    disposition: player ? 1 : -1,
    ...pixelsOf(square),
  };
  const uuid = `Scene.${scene}.Token.${token._id}`;
  return { name, player, uuid, sheet: `${linked ? "" : `${uuid}.`}Actor.${actor._id}`, hp, actor, token };
}

export function rulesOf(random: Random, preset: Preset): Data {
  return { ...PRESETS[preset], damage: random.pick(["atOnce", ...OPTION_CHOICES.damage]) };
}

export const anyPreset = (random: Random): Preset => random.pick(Object.keys(PRESETS) as Preset[]);

export function castOf(session: Session): Cast {
  const { random } = session;
  const scene = random.id();
  // Each hero starts beside a foe.
  const squares = [5, 9, 6, 10].slice(0, random.oneIn(3) ? 4 : 3);
  const creatures = squares.map((square, index) => creatureOf(session, scene, index, square));
  const actors = creatures.map(({ actor }) => actor);
  const [length, grid] = [FLOOR * GRID.pixels, { type: 1, size: GRID.pixels, distance: 5, units: "ft" }];
  const stage = {
    scene: { _id: scene, name: "Soak", width: length, height: length, padding: 0, grid },
    actors,
    tokens: creatures.map(({ token }) => token),
  };
  const preset = anyPreset(random);
  return { preset, rules: rulesOf(random, preset), creatures, stage };
}
