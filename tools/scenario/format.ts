import { INTENTS } from "../../src/rules/state/fight.ts";
import { Problem } from "../errors.ts";
import * as shape from "../shape.ts";
import { readOptions, readPreset, rulesFrom, type OptionChanges } from "./options.ts";

const { accept, flag, list, oneOf, optional, orElse, pairs, record, text, whole } = shape;

export const GRID = { squares: 40, pixels: 100 };
export const FIGHT_KEYS = ["round", "phase", "count", "acting"];
const CREATURE_KEYS = ["hp", "dead", "at", "count", "moved", "reaction", "casting", "spells", "conditions"];
const AWARENESS = ["aware", "normal", "advantage", "disadvantage", "ambushed"];
const RULES = { preset: optional(readPreset), options: optional(readOptions) };
export const SIZES = { T: "tiny", S: "small", M: "medium", L: "large", H: "huge", G: "gargantuan" };

export type Coordinates = [number, number];
const square = accept(
  `[column, row], each from 0 to ${GRID.squares - 1}`,
  (value): value is Coordinates =>
    Array.isArray(value) &&
    value.length === 2 &&
    value.every((each) => Number.isInteger(each) && each >= 0 && each < GRID.squares),
);

/** YAML reads `3` as a number and `3+1` as text. */
const notation: shape.Reader<string> = (value, where) => text(typeof value === "number" ? String(value) : value, where);

function filled<Value>(read: shape.Reader<Value[]>): shape.Reader<Value[]> {
  return (value, where) => {
    const values = read(value, where);
    if (values.length === 0) throw new Problem(`${where}: expected at least one`);
    return values;
  };
}

/** The names in the system's packs. */
export interface ItemNames {
  weapons: string[];
  spells: string[];
}

function entryOf(names: string[], noun: string): shape.Reader<string> {
  return (value, where) => {
    const name = names.find((each) => each.toLowerCase() === text(value, where).toLowerCase());
    if (name === undefined) throw new Problem(`${where}: unknown ${noun} ${shape.show(value)}`);
    return name;
  };
}

function creatureReader({ weapons, spells }: ItemNames) {
  const gear = orElse(list(entryOf(weapons, "weapon")), []);
  return record({
    side: text,
    at: square,
    hp: orElse(whole(1), 10),
    ac: orElse(whole(), 10),
    attack: orElse(whole(), 0),
    move: orElse(whole(0), 12),
    hd: orElse(notation, "1"),
    size: orElse(oneOf(Object.keys(SIZES) as (keyof typeof SIZES)[], "size"), "M"),
    squares: orElse(whole(1, GRID.squares), 1),
    ready: gear,
    carried: gear,
    natural: optional(notation),
    spells: orElse(list(entryOf(spells, "spell")), []),
    casterLevel: orElse(whole(1), 1),
  });
}
export type CreatureSpec = ReturnType<ReturnType<typeof creatureReader>>;

function expectationReader(who: shape.Reader<string>, spell: shape.Reader<string>): shape.Reader<shape.Data> {
  const named: Partial<Record<string, shape.Reader<unknown>>> = {
    acting: list(who),
    spells: list(spell),
    casting: (value, where) => (value === null ? null : spell(value, where)),
  };
  const read = (key: string, value: unknown, where: string): [string, unknown] => {
    const reader = named[key];
    return [key, reader ? reader(value, `${where}, ${key}`) : value];
  };
  return (value, where) => {
    const parts = filled(pairs(text, (each) => each))(value, where).map(([key, each]) => {
      if (FIGHT_KEYS.includes(key)) return read(key, each, where);
      const place = `${where}, ${who(key, where)}`;
      const facts = filled(pairs(oneOf(CREATURE_KEYS, "key"), (fact) => fact))(each, place);
      return [key, Object.fromEntries(facts.map(([name, fact]) => read(name, fact, place)))] as const;
    });
    return Object.fromEntries(parts);
  };
}

function stepReaders(creatures: [string, CreatureSpec][], itemNames: ItemNames) {
  const names = creatures.map(([name]) => name);
  const who = oneOf(names, "creature");
  const side = oneOf([...new Set(creatures.map(([, creature]) => creature.side))], "side");
  const spell = entryOf(itemNames.spells, "spell");
  const answers = list(pairs(who, oneOf(["attack", "decline"], "answer")));
  const several = (value: unknown, where: string) => filled(list(who))(Array.isArray(value) ? value : [value], where);
  return {
    start: (value: unknown, where: string) => pairs(side, oneOf(AWARENESS, "awareness"))(value ?? {}, where),
    declare: record({ who, spell }),
    intend: record({ who: several, intent: oneOf([...INTENTS], "intent") }),
    initiative: pairs(side, whole(1, 10)),
    roll: several,
    rules: (value: unknown, where: string) => rulesFrom(record(RULES)(value, where), where) ?? {},
    move: record({
      who,
      path: filled(list(square)),
      how: orElse(oneOf(["walk", "forced", "teleport"] as const, "way to move"), "walk"),
      reactions: orElse((value, where) => answers(value, where).flat(), []),
    }),
    draw: record({ who, weapons: list(entryOf(itemNames.weapons, "weapon")) }),
    attack: record({ who, target: who, charge: orElse(flag, false) }),
    cast: record({ who, spell, targets: orElse(list(who), []) }),
    withdraw: who,
    stand: who,
    condition: record({ who, add: text }),
    end: several,
    undo: oneOf(["last"], "thing to undo"),
    reload: oneOf(["all"], "client"),
    expect: expectationReader(who, spell),
  };
}

type Readers = ReturnType<typeof stepReaders>;
export type Instruction = { [Kind in keyof Readers]: { kind: Kind; value: ReturnType<Readers[Kind]> } }[keyof Readers];
/** Faces to roll, by die size. */
export type FixedRolls = Record<string, number[]>;
export type ScenarioStep = Instruction & { label: string; dice: FixedRolls; refused: boolean };

export interface Scenario {
  title: string;
  rules: OptionChanges | null;
  creatures: [string, CreatureSpec][];
  steps: ScenarioStep[];
}

const die = accept("a die such as d20", (value): value is string => /^d[1-9]\d*$/.test(String(value)));

function readDice(value: unknown, where: string): FixedRolls {
  const sizes = pairs(die, (faces) => faces)(value, where);
  return Object.fromEntries(
    sizes.map(([size, faces]) => [size, list(whole(1, Number(size.slice(1))))(faces, `${where}, ${size}`)]),
  );
}

function readStep(value: unknown, where: string, readers: Readers): ScenarioStep {
  const { dice = {}, refused = false, ...rest } = shape.mapping(value, where);
  const known = oneOf(Object.keys(readers) as (keyof Readers)[], "step");
  const [kind, ...others] = Object.keys(rest).map((key) => known(key, where));
  if (!kind || others.length > 0) throw new Problem(`${where}: expected exactly one thing to do`);
  const label = `${where} (${kind})`;
  const instruction = { kind, value: readers[kind](rest[kind], label) } as Instruction;
  return { ...instruction, label, dice: readDice(dice, `${label}, dice`), refused: flag(refused, `${label}, refused`) };
}

/** Checks the whole file before any of it is played. */
export function readScenario(content: unknown, itemNames: ItemNames): Scenario {
  const keys = { title: orElse(text, ""), ...RULES, creatures: shape.mapping, steps: filled(list((step) => step)) };
  const file = record(keys)(content, "scenario");
  const name = accept(
    `a name other than ${FIGHT_KEYS.join(", ")}`,
    (value): value is string => value !== "" && !FIGHT_KEYS.includes(String(value)),
  );
  const creatures = filled(pairs(name, creatureReader(itemNames)))(file.creatures, "creatures");
  const readers = stepReaders(creatures, itemNames);
  const steps = file.steps.map((step, index) => readStep(step, `step ${index + 1}`, readers));
  return { title: file.title, rules: rulesFrom(file, "scenario"), creatures, steps };
}
