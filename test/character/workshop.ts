// The built packs as a catalog, and dice for rules that run outside a command.
import { readSystem } from "../../tools/host/headless/table.ts";
import { DIST } from "../../tools/paths.ts";
import { character } from "../rules/game.ts";

const PACKS = "races classes weapons armor gear proficiencies wizard-spells priest-spells minor-magic".split(" ");

const { packs } = await readSystem(DIST);

export const entriesOf = (pack) =>
  packs[pack].documents.map(({ _id, name, type, img, system }) => ({ ...system, id: _id, name, type, img }));

export const catalog = PACKS.flatMap(entriesOf);
export const magicArms = entriesOf("magic-arms");
export const creationContext = { catalog, blank: character({ classes: [] }) };

export const entry = (name) => catalog.find((each) => each.name === name);
export const keyed = (key) => catalog.find((each) => each.key === key);

/** Runs a procedure to its end. `face` gives a die's face from its number of sides. */
export function run(procedure, face) {
  let step = procedure.next();
  while (!step.done) step = procedure.next(Array.from({ length: step.value.count }, () => face(step.value.faces)));
  return step.value;
}

export function seeded(seed) {
  return (sides) => {
    seed = (seed * 48271) % 2147483647;
    return (seed % sides) + 1;
  };
}
