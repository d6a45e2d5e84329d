import { expect, test } from "vitest";
import { rationsOf } from "../../src/rules/model/inventory/supplies.ts";
import { equipment } from "../rules/game.ts";
import { camp, hero, torches } from "./camp.ts";

const weeks = (quantity) => equipment("Rations", 5, { quantity, supply: { kind: "rations", days: 7 } });
const stashOne = (t, item) => t.do({ command: "putInStash", party: "band", who: "ann", item, quantity: 1 });

test("a whole pack of rations comes back whole beside the one that has been opened since", () => {
  const t = camp({ ann: hero(20, 0, { items: [weeks(2)] }) });
  const stashed = stashOne(t, "rations");
  t.rest({ count: 3, safe: true });
  t.undo(stashed);
  expect([t.food("ann"), rationsOf(t.state.party.band)]).toEqual([14 - 3, 0]);
});

test("a pack that joined a stack is not taken back once the last of that stack has been opened", () => {
  const t = camp({ ann: hero(20, 0, { items: [weeks(3)] }) }, { items: [weeks(1)] });
  const taken = t.do({ command: "takeFromStash", party: "band", who: "ann", item: "rations" });
  t.rest({ count: 24, safe: true });
  expect([t.why({ command: "undo", card: taken.id }), t.food("ann")]).toEqual(["passedOn", 28 - 24]);
});

test("a fresh torch comes back fresh beside the one that has been half burnt since", () => {
  const t = camp({ ann: hero(20, 0, { items: [torches(2)] }) });
  const stashed = stashOne(t, "torch");
  t.do({ command: "light", who: "ann" });
  t.pass({ safe: true });
  t.do({ command: "putOut", who: "ann" });
  t.undo(stashed);
  const held = Object.values(t.actorData("ann").items).filter(({ name }) => name === "Torch");
  expect(held.map(({ quantity, flame }) => [quantity, flame.left / 60])).toEqual([
    [1, 20],
    [1, 0],
  ]);
});
