import { describe, expect, test } from "vitest";
import { ally, begin, foe, hit, notes, speed, sword, zap } from "../../../test/rules/fight.ts";

/** The orc and the ogre act on 6, the wizard's spell is due on 7, and a straggler keeps the round open until 10. */
function ambush(options) {
  const foes = { orc: foe([1, 0], [sword()]), ogre: foe([0, 1], [sword()]), last: foe([1, 1], [speed(9)]) };
  const t = begin({ wizard: ally([0, 0], [zap(3)], { hp: 6 }), ...foes }, undefined, { options });
  t.declare("wizard", "zap");
  t.roll({ party: 4, foes: 1 });
  return t;
}

const blow = (t, who, damage) => t.attack(who, "wizard", hit("d8", damage));
const setTo = (t, card, scale) => t.do({ command: "applyDamage", card: card.id, line: 1, scale });
const spellOf = (t) => [t.turn("wizard").declaration?.state, t.actorData("wizard").items.zap.memorized];
const [KEPT, LOST] = [
  ["pending", 1],
  ["lost", 0],
];

const WAYS = [
  ["undone", (t, card) => t.undo(card)],
  ["set to none", (t, card) => setTo(t, card, 0)],
];

describe.each(WAYS)("a blow that is %s", (_, takeBack) => {
  test("gives back the spell that it spoiled, to be cast on its count", () => {
    const t = ambush();
    takeBack(t, blow(t, "orc", 2));
    t.end();
    t.cast("wizard", "zap", ["orc"], { d4: [3] });
    expect([t.hp("wizard"), t.hp("orc")]).toEqual([6, 7]);
  });

  test.each([
    [0, 1],
    [1, 0],
  ])("leaves the spell lost while another stands (blow %i first)", (first, second) => {
    const t = ambush();
    const blows = [blow(t, "orc", 2), blow(t, "ogre", 1)];
    takeBack(t, blows[first]);
    expect(spellOf(t)).toEqual(LOST);
    takeBack(t, blows[second]);
    expect(spellOf(t)).toEqual(KEPT);
  });

  test("leaves the spell lost to a caster who has been silenced since", () => {
    const t = ambush();
    const card = blow(t, "orc", 2);
    t.afflict("wizard", "silenced");
    takeBack(t, card);
    expect(spellOf(t)).toEqual(LOST);
  });

  test("puts the spell back in memory if its caster's turn has been played", () => {
    const t = ambush();
    const card = blow(t, "orc", 2);
    t.skipTo("last");
    takeBack(t, card);
    expect([spellOf(t), t.acting]).toEqual([[undefined, 1], ["last"]]);
  });

  test("gives one who was passed over its turn and its spell, and then the round goes on", () => {
    const t = ambush();
    const card = blow(t, "orc", 8);
    t.end();
    expect(t.acting).toEqual(["last"]);
    expect(notes(takeBack(t, card))).toContain("turnRegained");
    expect(spellOf(t)).toEqual(KEPT);
    expect(t.order()).toEqual(["wizard", "last"]);
  });

  test("gives no turn to one who would be down anyway", () => {
    const t = ambush();
    const card = blow(t, "orc", 1);
    blow(t, "ogre", 8);
    t.end();
    takeBack(t, card);
    expect(t.acting).toEqual(["last"]);
  });

  test("gives no turn to one who had been passed over for another reason", () => {
    const t = ambush();
    t.afflict("wizard", "held");
    t.end();
    t.do({ command: "condition", who: "wizard", remove: "held" });
    takeBack(t, blow(t, "last", 8));
    expect([t.hp("wizard"), t.acting]).toEqual([6, ["last"]]);
  });

  test("can still be stepped back from", () => {
    const t = ambush();
    const before = t.snapshot();
    const card = blow(t, "orc", 8);
    t.end();
    takeBack(t, card);
    while (t.fight.count !== 6 || t.turn("orc").attackShare > 0) t.do({ command: "stepBack" });
    expect([t.state.actorData, t.turn("wizard"), t.acting]).toEqual([
      before.actorData,
      before.fight.members.wizard.turn,
      ["orc", "ogre"],
    ]);
  });
});

test("half a blow still spoils the spell, and so does a blow that is set to none and back", () => {
  const t = ambush();
  const card = blow(t, "orc", 4);
  const after = (scale) => setTo(t, card, scale) && spellOf(t);
  expect([after(0.5), after(0), after(1)]).toEqual([LOST, KEPT, LOST]);
});

test("undoing the change of mind loses the spell again", () => {
  const t = ambush();
  const card = blow(t, "orc", 4);
  const before = t.snapshot();
  t.undo(setTo(t, card, 0));
  expect(t.state).toEqual(before);
});

test("where any hit spoils a spell, so does one that is set to none", () => {
  const t = ambush({ spoiling: "anyHit" });
  const card = blow(t, "orc", 4);
  const line = card.report.lines.findIndex(({ kind }) => kind === "damage");
  t.do({ command: "applyDamage", card: card.id, line, scale: 0 });
  expect([t.hp("wizard"), spellOf(t)]).toEqual([6, LOST]);
});

test("a spell that is rolled for can be tried again", () => {
  const t = ambush({ casting: "rolled" });
  const card = blow(t, "orc", 4);
  const lapse = () => t.actorData("wizard").items.zap.lapse;
  expect([lapse(), setTo(t, card, 0) && lapse()]).toEqual(["lost", ""]);
});
