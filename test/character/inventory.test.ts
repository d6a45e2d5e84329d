import { expect, test } from "vitest";
import { copy } from "../../src/rules/core/changes.ts";
import { weightCarried, whyNotInside } from "../../src/rules/model/inventory/containers.ts";
import { asKnown } from "../../src/rules/model/inventory/unidentified.ts";
import { loadOf } from "../../src/rules/model/statistics/load.ts";
import { armorClass } from "../../src/rules/model/statistics/statistics.ts";
import { attackTotal } from "../../src/rules/model/statistics/weapon-statistics.ts";
import { arrows, duel, fight, holding, longSword, notesOf, plus } from "../rules/arms.ts";
import { armor, character, claw, equipment, weapon } from "../rules/game.ts";

const sack = (more) => equipment("Sack", 1, { capacity: 30, ...more });
const rope = (more) => equipment("Rope", 20, { container: "sack", ...more });
const give = (more) => ({ command: "give", who: "a", target: "b", ...more });
const things = ({ items }) => Object.values(items).filter((item) => "carry" in item);

test.each([
  ["loose", [sack(), rope({ container: "" })], 21],
  ["in a plain bag", [sack(), rope()], 21],
  ["in a magic bag", [sack({ weightless: true }), rope()], 1],
  ["taken out of a magic bag", [sack({ weightless: true }), rope({ carry: "ready" })], 21],
  ["in a bag left behind", [sack({ carry: "stored" }), rope()], 0],
  ["in a bag that is gone", [rope()], 20],
  ["in bags inside one another", [sack({ container: "rope" }), rope({ capacity: 5 })], 21],
])("the weight of a rope %s", (_, items, pounds) => expect(weightCarried(holding(...items))).toBe(pounds));

test("fifty coins weigh a pound", () => {
  expect(loadOf(character({ coins: { gp: 400, cp: 100 } })).amount).toBe(15);
});

test("a container refuses too much, and itself", () => {
  const { items } = holding(sack(), rope({ capacity: 99 }), equipment("Anvil", 11), equipment("Pot", 10));
  const why = (item, container) => whyNotInside({ items }, items[item], items[container])?.reason;
  expect([why("pot", "sack"), why("anvil", "sack"), why("sack", "rope")]).toEqual([
    undefined,
    "containerFull",
    "insideItself",
  ]);
});

test("a container is given with its contents, and undo brings both back", () => {
  const table = duel(holding(sack({ carry: "ready" }), rope()), character());
  const before = copy(table.state.actorData);
  const card = table.do(give({ item: "sack" }));
  const [bag, inside] = things(table.state.actorData.b);
  expect([things(table.state.actorData.a), bag.carry, inside.container]).toEqual([[], "carried", bag.id]);
  table.do({ command: "undo", card: card.id });
  expect(table.state.actorData).toEqual(before);
});

test("part of a stack joins a like stack, and not an unlike one", () => {
  const table = duel(holding(arrows()), holding(arrows({ ...plus(1), id: "magic" }), arrows({ quantity: 3 })));
  table.do(give({ item: "arrow", quantity: 5 }));
  expect(
    [table.state.actorData.a, table.state.actorData.b].map((actorData) =>
      things(actorData).map(({ quantity }) => quantity),
    ),
  ).toEqual([[15], [20, 8]]);
});

test.each([
  ["tooFewToGive", { item: "arrow", quantity: 21 }],
  ["tooFewCoins", { coins: { gp: 6 } }],
  ["badRequest", { coins: { gp: -1 } }],
  ["nothingToGive", { coins: { gp: 0 } }],
  ["noItem", { item: "bite" }],
  ["noItem", { item: "fighter" }],
  ["targetIsSelf", { item: "arrow", target: "a" }],
])("a gift is refused as %s", (reason, gift) => {
  const giver = character({ items: [arrows(), claw("Bite", "1")], coins: { gp: 5 } });
  expect(duel(giver, character()).attempt(give(gift)).reason).toBe(reason);
});

test("in a fight a gift is the brief interaction", () => {
  const table = fight(character({ coins: { gp: 5 } }), character({ adjustments: { initiative: 10 } }));
  const pay = () => table.attempt(give({ coins: { gp: 1 } }), {}, { player: true });
  pay();
  expect(notesOf(pay())).toContain("secondInteraction");
  expect([pay().reason, table.state.actorData.b.coins.gp]).toEqual(["interactionSpent", 2]);
});

test("taking a bastard sword in both hands changes its figures and postpones the turn", () => {
  const otherGrip = { speed: 8, damage: { medium: "2d4", large: "2d8" } };
  const table = fight(holding(weapon("Bastard", 6, "1d8", "1d12", { otherGrip })));
  const card = table.do({ command: "changeGrip", who: "a", item: "bastard" });
  expect(table.state.actorData.a.items.bastard).toMatchObject({
    ...otherGrip,
    twoHanded: true,
    otherGrip: { speed: 6 },
  });
  expect(card.report.lines.find(({ key }) => key === "postponed").data.count).toBe(9);
});

test("an unidentified item seems plain, and works all the same", () => {
  const hidden = { trueName: "Secret" };
  const actorData = holding(
    longSword({ ...plus(2), ...hidden }),
    armor("Mail", 5, { magicBonus: 1, bulk: "chain", ...hidden }),
  );
  const figures = (seen) => [
    attackTotal(seen, { weapon: seen.items["long-sword"], missile: false }).value,
    armorClass(seen).value,
  ];
  expect([figures(actorData), figures(asKnown(actorData))]).toEqual([
    [2, 16],
    [0, 15],
  ]);
  expect(JSON.stringify(asKnown(actorData))).not.toContain("Secret");
});
