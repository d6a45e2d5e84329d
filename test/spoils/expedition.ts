import { spoilsOf } from "../../src/rules/campaign/spoils/foes.ts";
import { paidIn } from "../../src/rules/model/schema/rewards.ts";
import { Draft } from "../../src/rules/state/draft.ts";
import { character, equipment, monster, party, power, TestGame, weapon } from "../rules/game.ts";

export const gem = (name, gp, more = {}) => equipment(name, 0, { valuable: true, cost: gp * 100, ...more });
const unknown = (item, name) => ({ weight: 1, item: { ...item, name, trueName: item.name } });

export const TABLES = {
  Gems: [
    { weight: 3, item: gem("Agate", 10) },
    { weight: 2, item: gem("Ruby", 1000) },
  ],
  Potions: [unknown(power("Potion of Poison", "potion"), "Potion")],
  "Magic Weapons": [unknown(weapon("Axe +2", 5, "1d8"), "Axe")],
  "Magic Items": [
    { weight: 4, table: "Potions" },
    { weight: 3, table: "Magic Weapons" },
  ],
};

export const orc = (more = {}) => ({
  side: "foes",
  actorData: monster({
    hp: { value: 0, max: 5 },
    xp: 15,
    paid: paidIn(),
    treasure: "L (C)",
    items: [weapon("Spear", 6, "1d6")],
    ...more,
  }),
});

/** Two adventurers, a henchman and a hireling, whom the player owns, and whoever else is given. */
export function expedition(others = {}, stash = {}) {
  const ours = Object.fromEntries(
    ["ann", "bo", "squire", "porter"].map((id) => [id, { side: "party", actorData: character() }]),
  );
  const members = ["ann", "bo", { actor: "squire", role: "henchman" }, { actor: "porter", role: "hireling" }];
  return new TestGame({ ...ours, ...others }, { parties: { party: party(members, { spoils: {}, ...stash }) } });
}

/** Begins the fight and ends it as things stand. Returns the id of the card that it leaves. */
export function endFight(table) {
  if (table.state.fight.phase === "muster") table.do({ command: "start" });
  const request = spoilsOf(new Draft(table.view()));
  table.state.fight = null;
  return table.do({ command: "offerSpoils", party: "party", ...request }).id;
}

export const holding = ({ items }) =>
  Object.values(items).flatMap(({ name, quantity }) => (quantity === undefined ? [] : `${quantity} ${name}`));
