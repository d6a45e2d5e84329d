import type { Data } from "../../src/rules/core/changes.ts";
import type { Actor, Config, Game, Stored } from "../client-types.ts";

declare const game: Game;
declare const CONFIG: Config;

/** Runs inside a GM's client, so it can use nothing else from this file. */
export async function setUpReadyFight(playerName = "Player"): Promise<void> {
  const SQUARE = 100;
  const OWNER = 3;

  const entry = async (pack: string, name: string): Promise<Data> => {
    const documents: Stored[] = (await game.packs.get(`${game.system.id}.${pack}`)?.getDocuments()) ?? [];
    const source = documents.find((document) => document.name === name)?.toObject();
    if (!source) throw new Error(`The ${pack} pack has no ${name}.`);
    return { ...source, _id: null, folder: null };
  };
  const item = async (pack: string, name: string, changes: Data = { carry: "ready" }): Promise<Data> => {
    const source = await entry(pack, name);
    return { ...source, system: { ...(source.system as Data), ...changes } };
  };
  const trained = (...weapons: string[]): Data[] => weapons.map((weapon) => ({ weapon, slots: 1 }));

  const player = game.users.contents.find(({ name }) => name === playerName);
  if (!player) throw new Error(`There is no user named ${playerName}.`);
  const character = (name: string, icon: string, hp: number, system: Data, items: Data[]): Promise<Actor> => {
    const img = `icons/svg/${icon}.svg`;
    return CONFIG.Actor.documentClass.create({
      name,
      img,
      type: "character",
      ownership: { default: 0, [player.id]: OWNER },
      system: { ...system, hp: { value: hp, max: hp } },
      items,
      prototypeToken: {
        name,
        texture: { src: img },
        actorLink: true,
        disposition: 1,
        displayName: 50,
        displayBars: 40,
      },
    });
  };

  const fighter = await character(
    "Hedda Varrow",
    "holy-shield",
    24,
    {
      alignment: "Lawful good",
      weaponSkills: trained("Long Sword", "Two-Handed Sword", "Dagger", "Long Bow", "Spear"),
      xp: 5000,
      abilities: { str: 17, dex: 12, con: 15, int: 10, wis: 11, cha: 13 },
    },
    [
      await item("races", "Human", {}),
      await item("classes", "Fighter", { level: 3 }),
      await item("weapons", "Long Sword"),
      await item("weapons", "Two-Handed Sword", {}),
      await item("armor", "Chain Mail"),
      await item("armor", "Medium Shield"),
      await item("magic-items", "Potion of Healing", {}),
      await item("proficiencies", "Endurance", {}),
    ],
  );
  const thief = await character(
    "Pim Tallowick",
    "eye",
    14,
    {
      alignment: "Neutral",
      weaponSkills: trained("Short Bow", "Dagger"),
      xp: 4000,
      abilities: { str: 11, dex: 17, con: 12, int: 13, wis: 9, cha: 14 },
      skillPoints: { openLocks: 30, findTraps: 30, moveSilently: 30, hideInShadows: 30 },
    },
    [
      await item("races", "Half-Elf", {}),
      await item("classes", "Thief", { level: 3 }),
      await item("weapons", "Short Bow"),
      await item("weapons", "Flight Arrow", { carry: "ready", quantity: 24 }),
      await item("weapons", "Dagger", {}),
      await item("armor", "Leather"),
      await item("proficiencies", "Tumbling", {}),
    ],
  );
  const mage = await character(
    "Oswin Quell",
    "mage-shield",
    9,
    {
      alignment: "Neutral good",
      weaponSkills: trained("Quarterstaff"),
      xp: 5000,
      abilities: { str: 9, dex: 15, con: 12, int: 16, wis: 12, cha: 10 },
    },
    [
      await item("races", "Human", {}),
      await item("classes", "Mage", { level: 3 }),
      await item("weapons", "Quarterstaff"),
      await item("wizard-spells", "Magic Missile", { memorized: 2 }),
      await item("wizard-spells", "Sleep", { memorized: 1 }),
      await item("proficiencies", "Spellcraft", {}),
    ],
  );
  const orc = await CONFIG.Actor.documentClass.create(await entry("monsters", "Orc"));
  const wolf = await CONFIG.Actor.documentClass.create(await entry("monsters", "Wolf"));

  // A roofless gatehouse to the east, a broken wall to the west, and rubble to the south.
  const walls = [
    [12, 1, 18, 1],
    [18, 1, 18, 9],
    [18, 9, 14, 9],
    [12, 1, 12, 4],
    [3, 2, 7, 2],
    [3, 2, 3, 4],
  ];
  const rubble = { type: "rectangle", x: 7 * SQUARE, y: 9 * SQUARE, width: 4 * SQUARE, height: 3 * SQUARE };
  const slowGoing = { type: "modifyMovementCost", system: { difficulties: { walk: 2 } } };
  const scene = await CONFIG.Scene.documentClass.create({
    name: "The Broken Gatehouse",
    width: 20 * SQUARE,
    height: 13 * SQUARE,
    padding: 0,
    grid: { type: 1, size: SQUARE, distance: 5, units: "ft" },
    tokenVision: false,
    walls: walls.map((ends) => ({ c: ends.map((square) => square * SQUARE) })),
    regions: [{ name: "Rubble", color: "#8a7a5c", shapes: [rubble], behaviors: [slowGoing] }],
  });
  await scene.activate();

  // Everyone can reach a foe with half a move, so the first round already has blows in it.
  const places: [Actor, number, number, string?][] = [
    [fighter, 8, 6],
    [thief, 7, 4],
    [mage, 6, 7],
    [orc, 11, 5, "Orc 1"],
    [orc, 11, 7, "Orc 2"],
    [orc, 12, 6, "Orc 3"],
    [orc, 10, 3, "Orc 4"],
    [wolf, 13, 8],
  ];
  const sources: Data[] = [];
  for (const [actor, column, row, name = actor.name] of places) {
    const token = await actor.getTokenDocument({ x: column * SQUARE, y: row * SQUARE });
    sources.push({ ...token.toObject(), name });
  }
  const tokens = await scene.createEmbeddedDocuments("Token", sources);
  const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
  await CONFIG.Combat.documentClass.create({ scene: scene.id, active: true, combatants });
}
