import { expect, test } from "vitest";
import { ally, begin, foe, hit, MISS, speed, sword, zap } from "../../../test/rules/fight.ts";

const why = (t, card) => t.why({ command: "undo", card: card.id });

/** The orc and the ogre act on 6, and the wizard's spell is due on 7. */
function ambush() {
  const foes = { orc: foe([1, 0], [sword()], { attackRate: "2" }), ogre: foe([0, 1], [sword()]) };
  const t = begin({ wizard: ally([0, 0], [zap(3)], { hp: 6 }), ...foes });
  t.declare("wizard", "zap");
  t.roll({ party: 4, foes: 1 });
  return t;
}

test("undoing a lethal hit restores hit points, life, the spell and the attack, once", () => {
  const t = ambush();
  const before = t.snapshot();
  const card = t.attack("orc", "wizard", hit("d8", 8));
  const undoing = t.undo(card);
  expect(t.state).toEqual(before);
  expect([why(t, card), why(t, undoing), why(t, { id: "gone" })]).toEqual(["alreadyUndone", "nothingToUndo", "noCard"]);
});

test("later damage is kept, and death follows from what is left", () => {
  const t = ambush();
  const first = t.attack("orc", "wizard", hit("d8", 4));
  t.attack("ogre", "wizard", hit("d8", 3));
  t.undo(first);
  expect([t.hp("wizard"), t.conditions("wizard")]).toEqual([3, []]);
});

test("one who is still dead after an undo keeps its tied turn", () => {
  const t = begin(
    { bran: ally([0, 0], [sword()], { hp: 3 }), orc: foe([1, 0], [sword()]), ogre: foe([0, 1], [sword()]) },
    { party: 1, foes: 1 },
  );
  const first = t.attack("orc", "bran", hit("d8", 5));
  t.attack("ogre", "bran", hit("d8", 5));
  t.undo(first);
  expect([t.conditions("bran"), t.whyNoAttack("bran", "orc")]).toEqual([["dead"], undefined]);
});

test("a wound that has been healed is not given back twice", () => {
  const t = ambush();
  const card = t.damage("orc", 5);
  t.do({ command: "heal", who: "orc", formula: "8" });
  t.undo(card);
  expect(t.hp("orc")).toBe(10);
});

test("two attacks can be undone in either order", () => {
  const t = ambush();
  const before = t.snapshot();
  for (const card of [t.attack("orc", "wizard", MISS), t.attack("orc", "wizard", MISS)]) t.undo(card);
  expect(t.state).toEqual(before);
});

test("an opportunity attack gives back the reaction, and a move its squares and its place", () => {
  const t = begin({ bran: ally([0, 0]), orc: foe([1, 0], [sword()]) }, { party: 1, foes: 9 });
  t.walk("bran", [[-3, 0]], { answers: { orc: hit("d8", 4) } });
  const [attack, move] = t.cards.slice(-2);
  t.undo(move);
  t.undo(attack);
  expect([t.at("bran"), t.turn("bran").moved, t.hp("bran"), t.turn("orc").reacted]).toEqual([[0, 0], 0, 10, false]);
});

test("what moved the round on is undone only from the latest backward", () => {
  const t = ambush();
  const card = t.end("orc");
  t.attack("ogre", "wizard", MISS);
  expect(why(t, card)).toBe("undoLaterFirst");
});

test("a card of an earlier round gives back what lasts, and no extra action", () => {
  const t = ambush();
  const cards = [t.attack("orc", "wizard", hit("d8", 2)), t.do({ command: "editSide", side: "foes", name: "Raiders" })];
  t.endRound();
  t.roll({ party: 9, foes: 1 });
  t.attack("orc", "wizard", () => 1, { routine: true });
  for (const card of cards) t.undo(card);
  expect([t.hp("wizard"), t.fight.sides.foes.name, t.whyNoAttack("orc", "wizard")]).toEqual([6, "", "noAttacksLeft"]);
});

test("a spell given back after its caster's turn is not left pending", () => {
  const t = begin({ wizard: ally([0, 0], [zap(3)]), orc: foe([1, 0], [speed(9)]) });
  t.declare("wizard", "zap");
  t.roll({ party: 1, foes: 1 });
  const card = t.cast("wizard", "zap", ["orc"], { d4: [4] });
  t.end("wizard");
  t.undo(card);
  t.attack("orc", "wizard", hit("d8", 1));
  expect([t.hp("orc"), t.actorData("wizard").items.zap.memorized]).toEqual([10, 1]);
});

test("a conflict with later play is refused, and an override undoes the rest", () => {
  const t = ambush();
  const card = t.walk("orc", [[3, 0]]) && t.cards.at(-1);
  t.state.place.orc.x = 9;
  expect(why(t, card)).toBe("laterPlay");
  t.do({ command: "stepBack", override: true });
  expect([t.at("orc"), t.turn("orc").moved]).toEqual([[9, 0], 0]);
});

test("undoing a card undoes the approval of its damage, and frees a count that waits for one", () => {
  const t = begin(
    { bran: ally([0, 0], [sword()], { attackRate: "2" }), orc: foe([1, 0]) },
    { party: 1, foes: 9 },
    { options: { damage: "approval" } },
  );
  const approved = t.attack("bran", "orc", hit("d8", 4));
  t.do({ command: "applyDamage", card: approved.id });
  const waiting = t.attack("bran", "orc", hit("d8", 4));
  t.end("bran");
  t.undo(approved);
  t.undo(waiting);
  expect([t.hp("orc"), t.acting]).toEqual([10, ["orc"]]);
});
