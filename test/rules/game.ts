// An in-memory table for testing the rules alone: no Foundry, and dice that the test supplies.
import { play } from "../../src/rules/commands/play.ts";
import { REVERSALS } from "../../src/rules/commands/undo.ts";
import { copy, holderOf, isData, put } from "../../src/rules/core/changes.ts";
import { HOUSE_RULES } from "../../src/rules/core/options.ts";
import { UNARMED } from "../../src/rules/model/inventory/bare-hands.ts";
import { conditionEffect, noModifiers } from "../../src/rules/model/schema/effect.ts";
import { THIEF_SKILLS } from "../../src/rules/model/schema/thief-skills.ts";
import { newFight } from "../../src/rules/state/fight.ts";
import { classItem, raceItem } from "./ancestry.ts";

function merge(base, over = {}) {
  const merged = copy(base);
  for (const [key, value] of Object.entries(over)) {
    merged[key] = isData(value) && isData(merged[key]) ? merge(merged[key], value) : copy(value);
  }
  return merged;
}

/** Items are known by their names, in lower case with dashes: "Long Sword" is `long-sword`. */
const named = (type, name) => ({ type, name, id: name.toLowerCase().replace(/\W+/g, "-"), img: "" });
const gear = { carry: "ready", quantity: 1, weight: 0, cost: 0, container: "", trueName: "" };
const fixed = (base) => ({ base, step: 0, every: 1, from: 0, max: null });
const { adds, removes, modifiers, ongoing, endsOnDamage, endsOnAttack, against, wards, movement } = conditionEffect(
  [],
).system;
const ACTIVITY = {
  delivery: "direct",
  range: fixed(100),
  rangeUnit: "yards",
  area: { shape: "", size: fixed(0), width: 5, fromCaster: false, lingers: "", rounds: fixed(0) },
  affects: { side: "", only: [], except: [] },
  cures: [],
  special: "",
  ruling: "",
  targets: fixed(0),
  magical: true,
  attack: false,
  asFighter: false,
  save: {
    category: "",
    success: "negates",
    modifier: 0,
    few: { one: 0, two: 0, three: 0 },
    threat: "",
    onlyFrom: { hitDice: "", intelligence: 0, aboveCaster: false },
  },
  hitPoints: { change: "damage", formula: "", times: fixed(1), bonus: fixed(0), damageType: "", missiles: false },
  hitDice: { formula: "", immuneFrom: "" },
  effect: {
    ...{ adds, removes, modifiers, ongoing, endsOnDamage, endsOnAttack, against, wards, movement },
    ...{ conditions: [], duration: fixed(0), durationDice: "", sustained: false, reversedForEnemies: false },
    afterLeaving: false,
    shock: false,
    growing: { stat: "", amount: fixed(0), penalty: false },
    stronger: { near: "", nearRounds: "", far: "", farRounds: "" },
    armor: { value: fixed(0), missiles: 0 },
    images: { formula: "", bonus: fixed(0) },
    ability: { name: "", formula: "", max: 25, lowers: false },
    light: { bright: 0, dim: 0 },
  },
};
const castingTime = { value: 1, unit: "count" };

export const weapon = (name, speed, medium, large = medium, more = {}) =>
  merge({ ...UNARMED, ...named("weapon", name), size: "medium", speed, damage: { medium, large } }, more);
export const claw = (name, damage, more = {}) => weapon(name, 0, damage, damage, { natural: true, ...more });
export const ammunition = (name, medium, more = {}) => {
  const { material, magic } = UNARMED;
  const strike = { damage: { medium, large: medium }, damageTypes: ["piercing"], material, magic };
  return merge({ ...named("ammunition", name), ...gear, ...strike, kind: name, quantity: 20 }, more);
};
export const armor = (name, bonus, more = {}) =>
  merge({ ...named("armor", name), ...gear, kind: "armor", bonus, magicBonus: 0, bulk: "none", metal: false }, more);
export const spell = (name, more = {}) => {
  const components = { verbal: true, somatic: true, material: false };
  const basics = { list: "wizard", level: 1, components, castingTime, memorized: 1, activity: ACTIVITY };
  return merge(
    { ...named("spell", name), ...basics, school: "", sphere: "", reverse: "", lapse: "", shared: false },
    more,
  );
};
export const power = (name, kind, more = {}) =>
  merge(
    { ...named("power", name), ...gear, kind, charges: null, casterLevel: 6, castingTime, activity: ACTIVITY },
    more,
  );
export const proficiency = (name, ability, modifier = 0, extraSlots = 0) => ({
  ...named("proficiency", name),
  ability,
  modifier,
  extraSlots,
  description: "",
  slots: 1,
  groups: [],
});
const supplies = {
  light: { radius: 0, minutes: 0, burnsOil: false },
  flame: { effect: "", bearer: "", left: 0, since: 0, clock: "gameTime", warned: false },
  supply: { kind: "", days: 0 },
};
export const equipment = (name, weight, more = {}) =>
  merge(
    {
      ...named("gear", name),
      ...gear,
      ...supplies,
      carry: "carried",
      weight,
      hands: 1,
      capacity: 0,
      weightless: false,
    },
    more,
  );

const CREATURE = {
  hp: { value: 10, max: 10 },
  alignment: "",
  morale: 12,
  adjustments: noModifiers(),
  defenses: {
    resists: [],
    immune: [],
    vulnerable: [],
    conditions: [],
    hitOnlyBy: { bonus: 0, material: "ordinary" },
    magicResistance: 0,
    regeneration: 0,
  },
  opportunity: "ask",
  effects: {},
  options: HOUSE_RULES,
};

function sheetFrom(base, { items = [], hp = 10, ...more }) {
  const holdings = {
    hp: isData(hp) ? hp : { value: hp, max: hp },
    items: Object.fromEntries(items.map((item) => [item.id, item])),
  };
  return merge({ ...CREATURE, ...base }, { ...more, ...holdings });
}

export function monster(more = {}) {
  const figures = { armorClass: 10, attackBonus: 0, damageBonus: 0, attackRate: "1", hitDice: "1", casterLevel: 1 };
  const movement = { walk: 12, fly: 0, swim: 0, climb: 0, burrow: 0 };
  return sheetFrom({ type: "monster", ...figures, movement, size: "medium", kinds: [], turnsAs: "" }, more);
}

/** `race` and each class's `name` are keys of the packs' entries. */
export function character({ race = "human", classes = [{ name: "fighter", level: 1 }], items = [], ...more } = {}) {
  const abilities = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10, exceptional: 0 };
  const skillPoints = Object.fromEntries(THIEF_SKILLS.map((skill) => [skill, 0]));
  const career = {
    xp: 0,
    history: [],
    talents: [],
    deity: "",
    weaponSkills: [],
    skillPoints,
    skillAdjustments: skillPoints,
  };
  const slots = { weaponSlots: 0, nonweaponSlots: 0, wizardSlots: "", priestSlots: "" };
  const extras = { halfAttacks: 0, turning: 0, carrying: 0, ...slots };
  const coins = { pp: 0, gp: 0, ep: 0, sp: 0, cp: 0 };
  const ancestry = [raceItem(race), ...classes.map(({ name, level, ...own }) => classItem(name, level, own))];
  return sheetFrom(
    { type: "character", abilities, ...career, extras, coins, otherLoad: 0, wounds: "none", deathTimer: null },
    { ...more, items: [...items, ...ancestry] },
  );
}

/** A member is a creature's id, or `{ actor, role, employer }`. */
export function party(members, { items = [], ...more } = {}) {
  const base = {
    members: members.map((each) => ({ role: "adventurer", employer: "", ...(isData(each) ? each : { actor: each }) })),
    coins: { pp: 0, gp: 0, ep: 0, sp: 0, cp: 0 },
    wandering: { table: "", every: 6, chance: 1 },
    items: Object.fromEntries(items.map((item) => [item.id, item])),
  };
  return merge(base, more);
}

/**
 * `creatures` maps an id to `{ sheet, side, at: [x, y, elevation], squares, hidden }`. Those with a side are in the
 * fight, and a player owns the party. `parties` maps an id to a `party()`.
 */
export class TestGame {
  cards = [];
  now = 0;
  played = 0;
  /** Answers `consent`; replace it to play a module that cancels. */
  allows = (_need) => true;

  constructor(creatures, { options = {}, grid = "square", walls = [], parties = {} } = {}) {
    Object.assign(this, { creatures, options: { ...HOUSE_RULES, ...options }, grid, walls });
    const entries = Object.entries(creatures);
    const place = ({ at = [0, 0], squares = 1 }) => ({
      x: at[0],
      y: at[1],
      elevation: at[2] ?? 0,
      width: squares,
      height: squares,
    });
    /** All that is stored. */
    this.state = {
      actorData: Object.fromEntries(entries.map(([id, { actorData }]) => [id, { ...copy(actorData), id }])),
      party: Object.fromEntries(Object.entries(parties).map(([id, each]) => [id, { ...copy(each), id }])),
      place: Object.fromEntries(entries.map(([id, creature]) => [id, place(creature)])),
      fight: entries.some(([, { side }]) => side) ? newFight() : null,
      clock: { time: 0 },
      zones: {},
    };
  }

  /** The table as the rules see it. */
  view(isGM = true) {
    const { state, creatures, cards } = this;
    const friendly = (id) => creatures[id]?.side === "party";
    const begun = state.fight !== null && state.fight.phase !== "muster";
    // The rules only read these, and copying them all would make long tests slow.
    const live = () => cards.filter(({ undone }) => !undone);
    return {
      options: this.options,
      cardId: `card${String(cards.length).padStart(12, "0")}`,
      time: state.clock.time,
      now: this.now,
      played: this.played,
      sender: { isGM, owns: (id) => isGM || friendly(id) },
      identity: (id) => {
        if (!Object.hasOwn(creatures, id)) return null;
        const place = { scene: "scene", grid: this.grid, space: copy(state.place[id]) };
        return {
          id,
          actor: id,
          name: id,
          img: "",
          hidden: creatures[id].hidden ?? false,
          friendly: friendly(id),
          place,
        };
      },
      actorData: (id) => copy(state.actorData[id] ?? null),
      creatureOf: (actor) => actor,
      party: (id) => copy(state.party[id] ?? null),
      parties: () => Object.keys(state.party),
      walls: () => this.walls,
      tokensOn: () => Object.keys(creatures),
      zones: () => copy(state.zones),
      fight: () => copy(state.fight),
      fightId: state.fight && "fight",
      fights: () => (begun ? [{ id: "fight", name: "scene", behind: 0 }] : []),
      fightOf: (id) => (begun && creatures[id]?.side ? "fight" : null),
      timed: () => Object.keys(creatures),
      combatantEntries: () =>
        Object.entries(creatures).flatMap(([id, { side }]) => (side ? [{ id, creature: id, side }] : [])),
      card: (id) => copy(cards.find((card) => card.id === id) ?? null),
      history: () => live().filter(({ report }) => report.changes.length > 0 && !REVERSALS.includes(report.command)),
      followUps: (id) => live().filter(({ report }) => report.parent === id),
    };
  }

  /**
   * Plays a request and commits it. `dice` lists the faces by die, as `{ d20: [15], d8: [3] }`, and every one must be
   * used; or it is a function from the number of sides to a face. Returns the card, or the refusal.
   */
  attempt(request, dice = {}, { player = false } = {}) {
    const table = this.view(!player);
    const left = typeof dice === "function" ? {} : copy(dice);
    const face = (sides) => {
      const next = typeof dice === "function" ? dice(sides) : left[`d${sides}`]?.shift();
      if (next === undefined) throw new Error(`${request.command} wanted another d${sides}`);
      return next;
    };
    const procedure = play(table, request);
    let step = procedure.next();
    while (!step.done) {
      const need = step.value;
      step = procedure.next(
        need.need === "dice" ? Array.from({ length: need.count }, () => face(need.faces)) : this.allows(need),
      );
    }
    if ("reason" in step.value) return step.value;
    if (Object.values(left).flat().length > 0) throw new Error(`${request.command} left dice: ${JSON.stringify(left)}`);

    const { report, settled } = copy(step.value);
    for (const change of report.changes) this.#apply(change);
    const card = { id: table.cardId, report, settled, undone: false };
    this.cards.push(card);
    return card;
  }

  /** As `attempt`, but a refusal fails the test. */
  do(request, dice, sender) {
    const card = this.attempt(request, dice, sender);
    if ("reason" in card) throw new Error(`${request.command} was refused: ${JSON.stringify(card)}`);
    return card;
  }

  #apply({ subject, id, path, after }) {
    if (subject === "place") return void Object.assign(this.state.place[id], after);
    const root =
      { card: this.cards.find((card) => card.id === id), actor: this.state.actorData[id], party: this.state.party[id] }[
        subject
      ] ?? this.state[subject];
    put(holderOf(root, path), path.at(-1), after);
  }
}
