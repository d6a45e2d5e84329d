// The built Shadowdark-style packs as a catalog, and characters made from it.
import { build } from "../../src/rules/campaign/creation/build.ts";
import { chooseClasses, newCharacterDraft } from "../../src/rules/campaign/creation/character-draft.ts";
import { IN_ORDER } from "../../src/rules/campaign/creation/creation-methods.ts";
import { rollFirstTalents } from "../../src/rules/campaign/creation/first-talents.ts";
import { HOUSE_RULES } from "../../src/rules/core/options.ts";
import { PRESETS } from "../../src/rules/core/presets.ts";
import { entriesOf, run } from "../character/workshop.ts";
import { character, TestGame } from "../rules/game.ts";

export const options = { ...HOUSE_RULES, ...PRESETS.shadowdark };
export const catalog = IN_ORDER.packs.flatMap(entriesOf);
export const creationContext = { catalog, blank: character({ classes: [], options }) };

export const entry = (name) => catalog.find((each) => each.name === name);
export const ready = (name, more = {}) => ({ ...entry(name), carry: "ready", ...more });
export const crawler = (more = {}) => character({ options, ...more });
export const tableOf = (actorData, others = {}) => new TestGame({ a: { actorData }, ...others }, { options });

/** Gives these faces in turn, and fails if asked for more. */
export const faces =
  (...list) =>
  (sides) => {
    if (list.length === 0) throw new Error(`Another d${sides} was wanted`);
    return list.shift();
  };

/** The dice are for gold and then for talents. By default they give 35 gp and a 3 on each table. */
export function draftOf(race, held, { scores = {}, dice = [3, 4, 1, 2, 1, 2], ...more } = {}) {
  const draft = { ...newCharacterDraft(options), race: entry(race).id };
  const face = faces(...dice);
  run(chooseClasses(draft, [entry(held)]), face);
  run(rollFirstTalents(draft, catalog), face);
  return { ...draft, scores: { ...draft.scores, ...scores }, ...more };
}

export const made = (...choices) => build(draftOf(...choices), creationContext);
