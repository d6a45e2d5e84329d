import { describe, expect, test } from "vitest";
import { isAutomated } from "../../src/rules/model/schema/activity.ts";
import { notesOf } from "../rules/arms.ts";
import { character } from "../rules/game.ts";
import {
  body,
  FAILS,
  highest,
  HIT_POINTS,
  keepsTime,
  POWERS,
  requestFor,
  SPELLS,
  tableFor,
  titled,
} from "./spells-table.ts";

describe("every entry", () => {
  /** The weakest creature that it is meant for, in need of whatever it cures. */
  function subjectOf({ activity: { affects, effect } }) {
    if (effect.ability.name) return character();
    return body({ hp: { value: 400, max: HIT_POINTS }, kinds: affects.only.length ? affects.only : ["humanoid"] });
  }

  test.each(titled([...SPELLS, ...POWERS]))("%s works at a low and a high level", (_, item) => {
    const { activity } = item;
    for (const level of [1, 20]) {
      const side = activity.affects.side === "allies" ? "party" : "foes";
      const table = tableFor(item, level, subjectOf(item), { side });
      const ailments = activity.special === "raise" ? ["dead"] : activity.cures;
      for (const condition of ailments) table.afflict("b", condition);
      const before = table.snapshot();
      const card = table.do(requestFor(item), activity.asFighter ? highest(15) : FAILS);

      const state = ({ actorData, zones }) => [
        zones,
        ...Object.values(actorData).map((each) => ({ ...each, items: null })),
      ];
      const acts = (isAutomated(activity) && activity.special !== "dispel") || keepsTime(item);
      if (acts) expect(state(table.state)).not.toEqual(state(before));
      else expect(state(table.state)).toEqual(state(before));
      expect(notesOf(card).includes("ruling")).toBe(activity.ruling !== "");

      const { memorized, quantity, charges } = table.actorData("a").items[item.id];
      if (item.type === "spell") expect(memorized).toBe(0);
      else if (["potion", "scroll"].includes(item.kind)) expect(quantity).toBe(0);
      else expect(charges).toBe(item.charges === null ? null : item.charges - 1);
    }
  });
});
