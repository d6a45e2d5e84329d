import { character, spell, TestGame } from "../rules/game.ts";

const UNUSED = { memorized: 0, school: "", sphere: "", reverse: "" };

export const arcane = (name, level, school, more = {}) => spell(name, { ...UNUSED, level, school, ...more });
export const divine = (name, level, sphere, more = {}) =>
  spell(name, { ...UNUSED, list: "priest", level, sphere, ...more });

export const MISSILE = arcane("Magic Missile", 1, "Evocation");
export const SLEEP = arcane("Sleep", 1, "Enchantment/Charm");
export const PHANTASM = arcane("Phantasmal Force", 1, "Illusion/Phantasm");
export const ENLARGE = arcane("Enlarge", 1, "Alteration", { reverse: "Reduce" });
export const REDUCE = arcane("Reduce", 1, "Alteration");
export const WEB = arcane("Web", 2, "Evocation");
export const KNOCK = arcane("Knock", 2, "Alteration");
export const FIREBALL = arcane("Fireball", 3, "Evocation");
export const CURE = divine("Cure Light Wounds", 1, "Healing");
export const ENTANGLE = divine("Entangle", 1, "Plant");
export const CANTRIPS = [..."ABCDEF"].map((letter) => arcane(`Cantrip ${letter}`, 0, ""));
export const BLESSINGS = [..."ABCDEF"].map((letter) => divine(`Blessing ${letter}`, 0, ""));

/** A table with one player's character, `pc`, who is in no fight. `levels` is such as `{ cleric: 1, mage: 1 }`. */
export function study(levels, abilities = {}, items = []) {
  const classes = Object.entries(levels).map(([name, level]) => ({ name, level }));
  const records = { loadouts: [], lastMemorized: [], failedSpells: [] };
  return new TestGame({ pc: { actorData: character({ classes, abilities, items, ...records }) } });
}

export const times = (count, one) => Array(count).fill(one);
export const wanted = (copies) => copies.map(({ list, name }) => ({ list, name, copies: 1 }));

/** Asks for these copies, offering each as the packs would. */
export const memorize = (table, copies, more = {}) =>
  table.attempt({ command: "memorize", who: "pc", spells: wanted(copies), additions: [...new Set(copies)], ...more });

export const spellsOf = (table) => Object.values(table.state.actorData.pc.items).filter(({ type }) => type === "spell");
export const memoryOf = (table) =>
  Object.fromEntries(spellsOf(table).flatMap(({ name, memorized }) => (memorized > 0 ? [[name, memorized]] : [])));
