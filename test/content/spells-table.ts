// The built spells and magic items, and a table to cast them on.
import { expect } from "vitest";
import { lasts, scaled } from "../../src/rules/model/schema/activity.ts";
import { needsPlacing } from "../../src/rules/model/spells/area.ts";
import { readSystem } from "../../tools/host/headless/table.ts";
import { DIST } from "../../tools/paths.ts";
import { Skirmish } from "../rules/fight.ts";
import { monster } from "../rules/game.ts";

export const { packs } = await readSystem(DIST);

function itemsIn(pack) {
  const { documents, folders } = packs[pack];
  return documents.map(({ _id, type, name, img, folder, system }) => ({
    ...system,
    ...{ id: _id, type, name, img, folder: folders.find((each) => each._id === folder)?.name },
  }));
}

export const LISTS = { wizard: itemsIn("wizard-spells"), priest: itemsIn("priest-spells") };
export const SPELLS = Object.values(LISTS).flat();
export const POWERS = itemsIn("magic-items").filter(({ type }) => type === "power");

export const find = (items, name) => items.find((item) => item.name === name) ?? expect.fail(`There is no ${name}`);
export const wizard = (name) => find(LISTS.wizard, name);
export const priest = (name) => find(LISTS.priest, name);
export const power = (name) => find(POWERS, name);
export const isReversed = ({ folder }) => folder.endsWith("Reversed");
export const titled = (items) => items.map((item) => [`${item.list ?? item.kind}: ${item.name}`, item]);

export function keepsTime({ activity: { area, effect } }) {
  return lasts(effect, 20) || area.lingers !== "" || scaled(area.rounds, 20) > 0;
}

export const HIT_POINTS = 500;
export const body = (more) => monster({ hp: HIT_POINTS, kinds: ["humanoid"], ...more });

/** Every die shows its highest face, but for the d20. */
export const highest = (d20) => (sides) => (sides === 20 ? d20 : sides);
/** Fails a save without being a critical, and hits the defenseless. */
export const FAILS = highest(2);
export const SAVES = highest(20);

/** The caster `a`, who cannot miss but on a 1, stands next to `b`. */
export function tableFor(item, level, target = body(), { side = "foes", others = {} } = {}) {
  const held = item.type === "spell" ? { ...item, memorized: 1 } : { ...item, casterLevel: level };
  // A monster reads the scrolls of a list on which it has a spell.
  const known = item.kind === "scroll" && item.list ? [LISTS[item.list][0]] : [];
  const caster = body({ casterLevel: level, attackBonus: 30, items: [held, ...known] });
  const table = new Skirmish({
    a: { actorData: caster, side: "party" },
    b: { actorData: target, at: [1, 0], side },
    ...others,
  });
  table.state.fight = null;
  return table;
}

/** Aims an area at `b`, and anything else that takes a target too. */
export function requestFor({ id, type, activity }) {
  const request = { command: type === "spell" ? "cast" : "use", who: "a", item: id };
  if (needsPlacing(activity)) return { ...request, area: { x: 1.5, y: 0.5 } };
  return activity.area.shape || activity.delivery === "self" ? request : { ...request, targets: ["b"] };
}

export function cast(item, level, { target, dice = FAILS, ...placing } = {}) {
  const table = tableFor(item, level, target, placing);
  return { table, card: table.do(requestFor(item), dice) };
}

export const effectOn = (table, who) => Object.values(table.actorData(who).effects)[0];
export const roundsOf = (table, { endsAt }) => (endsAt === null ? null : endsAt / table.options.roundSeconds);
export const zonesOf = (table) => Object.values(table.state.zones);

/** A fight in which `a` casts first, and then everyone waits for the round to end. */
export function castInFight(item, level, dice = FAILS) {
  const table = tableFor(item, level);
  table.state.fight = new Skirmish(table.creatures).state.fight;
  table.do({ command: "start" });
  table.declare("a", item.id);
  table.roll({ party: 1, foes: 10 });
  table.do(requestFor(item), dice);
  return table;
}

export function finishRound(table, dice) {
  const { round } = table.fight;
  if (table.fight.phase === "declare") table.roll({ party: 1, foes: 10 });
  while (table.fight.round === round) {
    if (table.acting.length > 0) table.end(table.acting, dice);
    else table.endRound(dice);
  }
}
