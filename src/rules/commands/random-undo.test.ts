import { expect, test } from "vitest";
import { forRandomFights } from "../../../test/rules/random-play.ts";

function stepAllTheWayBack(t) {
  let reason;
  while (!reason) reason = t.why({ command: "stepBack", round: t.die(4) === 1 }, t.die);
  expect(reason).toBe("nothingToUndo");
}

test("any command followed by its undo restores the stored world, and a second undo is refused", () => {
  forRandomFights(1, (t) => {
    for (let commands = 0; commands < 40; commands++) {
      t.shuffleRoster();
      const [before, seed, cards] = [t.snapshot(), t.seed, structuredClone(t.cards.map(({ settled }) => settled))];
      const card = t.step();
      t.undo(card);
      expect(t.state, card.report.command).toEqual(before);
      expect(t.cards.slice(0, cards.length).map(({ settled }) => settled)).toEqual(cards);
      expect(t.why({ command: "undo", card: card.id })).toBe("alreadyUndone");
      t.seed = seed;
      t.step();
    }
  });
});

test("an undo keeps later, unrelated damage", () => {
  let checked = 0;
  forRandomFights(2, (t) => {
    for (let commands = 0; commands < 30; commands++) {
      const before = t.snapshot();
      const card = t.step();
      const wound = card.report.changes.find(({ path, before, after }) => path[0] === "hp" && after < before);
      if (!wound) continue;
      t.do({ command: "damage", who: wound.id, formula: "2" }, t.die);
      if (t.fight.elapsed > before.fight.elapsed || t.options.damage === "byHand") continue;
      const refusal = t.why({ command: "undo", card: card.id }, t.die);
      if (refusal) expect(["undoLaterFirst", "laterPlay"]).toContain(refusal);
      else {
        expect(t.hp(wound.id)).toBe(wound.before - 2);
        checked++;
      }
    }
  });
  expect(checked).toBeGreaterThan(5);
});

test("stepping all the way back restores the start", () => {
  forRandomFights(3, (t) => {
    const start = t.snapshot();
    for (let commands = 0; commands < 40; commands++) t.step();
    stepAllTheWayBack(t);
    expect(t.state).toEqual(start);
  });
});

test("nor do those who joined or left on the way stand in the way of it", () => {
  forRandomFights(4, (t) => {
    const start = t.snapshot();
    t.step();
    for (let commands = 0; commands < 40; commands++) if (!t.shuffleRoster()) t.step();
    stepAllTheWayBack(t);
    expect(t.state).toMatchObject({ actorData: start.actorData, place: start.place, clock: start.clock });
    expect(t.fight).toMatchObject({ phase: "muster", round: 0, elapsed: 0, count: null, group: null });
  });
});
