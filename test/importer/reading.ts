import { readStatBlocks } from "../../src/importer/read.ts";

export const read = (text: string) => readStatBlocks(text).creatures;

export function one(text: string) {
  const creatures = read(text);
  if (creatures.length !== 1) throw new Error(`Read ${creatures.length} creatures from: ${text}`);
  return creatures[0];
}

/** Name, AC, attack bonus, Hit Dice, move, attacks, morale and XP. */
export const figures = (block) =>
  ["name", "armorClass", "attackBonus", "hitDice", "move", "attacksPerRound", "morale", "xp"].map((key) => block[key]);

export const remarks = (block, field: string) =>
  block.warnings.filter((warning) => warning.field === field).map(({ kind }) => kind);

export const INLINE =
  "Bog Lurker: AC 4; MV 9, Sw 15; HD 5+2; hp 27; THAC0 15; #AT 3; Dmg 1-4/1-4/2-8; MR 15%; SZ L; ML 13; XP 1,400.";

export const VERTICAL = `Bog Lurker
CLIMATE/TERRAIN: Fens
FREQUENCY: Rare
ORGANIZATION: Brood
ACTIVITY CYCLE: Dusk
DIET: Special
INTELLIGENCE: Semi- (2-4)
TREASURE: D
ALIGNMENT: Neutral evil
NO. APPEARING: 1-3
ARMOR CLASS: 4
MOVEMENT: 9, Sw 15
HIT DICE: 5+2
THAC0: 15
NO. OF ATTACKS: 3
DAMAGE/ATTACK: 1-4/1-4/2-8
SPECIAL ATTACKS: Drags under
SPECIAL DEFENSES: Nil
MAGIC RESISTANCE: 15%
SIZE: L (9' long)
MORALE: Elite (13-14)
XP VALUE: 1,400`;

export const CSV = `Name,AC,Move,HD,THAC0,#AT,Damage,Morale,XP
Bog Lurker,4,"9, Sw 15",5+2,15,3,1-4/1-4/2-8,13,"1,400"
"Mite, Reed",8,6,1-1,20,1,1d3,7,15
`;

export const LURKER = ["Bog Lurker", 16, 5, "5+2", 9, 3, 13, 1400];
export const MITE = ["Mite, Reed", 12, 0, "1-1", 6, 1, 7, 15];
