import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { differences } from "../../src/rules/core/changes.ts";
import { sum } from "../../src/rules/core/numbers.ts";
import { PRESETS } from "../../src/rules/core/presets.ts";
import { purseValue } from "../../src/rules/model/schema/coins.ts";
import { project } from "../../src/rules/state/secrets.ts";
import { NAMES, requestsFor, SECRET, setOut, things } from "./random-camp.ts";

const { SF } = JSON.parse(readFileSync(new URL("../../lang/en.json", import.meta.url), "utf8"));
const holders = ({ state }) => [state.party.band, ...Object.values(state.actorData)];

/** Adds to a ledger what an item counts for: a gem its price, rations their days, and anything else itself. */
function enter(ledger, item, count) {
  const food = item.supply?.kind === "rations";
  const [key, each] = item.valuable ? ["wealth", item.cost] : food ? ["food", item.supply.days] : [item.name, 1];
  if (item.kind !== "innate") ledger[key] = (ledger[key] ?? 0) + each * count;
}

/** All that the party has between its members and its stash. */
function stock(t) {
  const ledger = {
    wealth: sum(holders(t).map(({ coins }) => purseValue(coins))),
    xp: sum(NAMES.map((who) => t.actorData(who).xp)),
  };
  for (const item of holders(t).flatMap(things)) enter(ledger, item, item.quantity);
  return ledger;
}

/** What a card owns to having made or spent. `before` is the table as the command found it. */
function declared({ report: { command, lines } }, request, before) {
  const of = (key, value) => sum(lines.filter((line) => line.key === key).map(value));
  const ledger = {
    wealth: command === "rollTreasure" ? of("hoard.gp", (line) => line.sum.value * 100) : 0,
    food: -of("eats", (line) => line.sum.value),
    xp: of("experienceGained", (line) => line.sum.value),
    Torch: -of("lightSpent", ({ data }) => Number(data.name === "Torch")),
    Oil: -of("fillsLantern", () => 1),
    Potion: -of("uses", ({ data }) => Number(data.name === "Potion")),
  };
  ledger.Torch -= of("lightSet", ({ data }) => Number(data.name === "Torch" && data.minutes === 0));
  const lose = (item) => enter(ledger, item, -item.quantity);
  if (of("itemDestroyed", () => 1)) lose(before.actorData[request.who].items[request.items[0]]);
  const discard = (item) => {
    lose(item);
    for (const inner of things(before.party.band)) if (inner.container === item.id) discard(inner);
  };
  if (command === "discard") discard(before.party.band.items[request.item]);
  return ledger;
}

function expectConserved(t, ledgers) {
  const left = stock(t);
  for (const ledger of ledgers) for (const [key, count] of Object.entries(ledger)) left[key] = (left[key] ?? 0) - count;
  expect(
    Object.entries(left).filter(([, count]) => count !== 0),
    "made or lost",
  ).toEqual([]);
}

function expectSound(t) {
  for (const holder of holders(t)) {
    const counts = Object.values(holder.items).flatMap((item) => [
      item.quantity,
      item.memorized,
      item.charges,
      item.level,
    ]);
    const negative = [holder.xp, ...Object.values(holder.coins), ...counts].filter((count) => count < 0);
    expect(negative, "negative").toEqual([]);
    // Each flame has its one effect, so nothing burns in the stash.
    const flames = things(holder).flatMap(({ flame }) => flame?.effect || []);
    const glows = Object.keys(holder.effects ?? {}).filter((id) => id.startsWith("flame"));
    expect(glows.sort(), "flames").toEqual(flames.sort());
  }
}

function expectWorded(key, given = {}) {
  const text = key.split(".").reduce((strings, name) => strings?.[name], SF);
  expect(text, key).toBeTypeOf("string");
  const blank = [...text.matchAll(/\{(\w+)\}/g)].filter(
    ([, name]) => given[name] === undefined || Number.isNaN(given[name]),
  );
  expect(blank, key).toEqual([]);
}

function expectReadable({ report }) {
  if (report.title.name === undefined) expectWorded(`Title.${report.title.key}`);
  for (const { key, data, who, target, conditions, secret, offers = [] } of report.lines.filter(
    ({ kind }) => kind === "note",
  )) {
    expectWorded(`Note.${key}`, { ...data, who, target, conditions });
    if (secret) expectWorded(`Veiled.${key}`);
    for (const offer of offers) expectWorded(`Offer.${offer.name}`, offer.data);
  }
  expect(JSON.stringify(project(report, { isGM: false, owns: () => true }))).not.toContain(SECRET);
}

/** A player reaches another's sheet only by a gift or a share, which take nothing, or by magic. */
function expectWithinRights({ report: { command, changes } }, player) {
  if (["cast", "use"].includes(command)) return;
  const isGain = ({ before = 0, after }) => after !== undefined && !(after < before);
  const others = changes.filter(({ subject, id }) => subject === "actor" && id !== player);
  const gives = ["give", "splitCoins"].includes(command);
  expect(
    others.filter((change) => !(gives && isGain(change))),
    "rights",
  ).toEqual([]);
}

/** Plays one step and holds it to all that is true of every command. Returns its card, if it was not refused. */
function take(t, ledgers, [command, who, target, n, sender]) {
  const request = { command, ...requestsFor(t, who, target, n)[command] };
  const [before, cards] = [JSON.stringify(t.state), t.cards.length];
  t.player = { own: who, other: target }[sender];
  let rolls = 0;
  const card = t.attempt(request, (sides) => 1 + ((n * 37 + 11 * rolls++) % sides), { player: sender !== "gm" });
  if (card.reason) {
    expect(card.reason).not.toBe("badRequest");
    expectWorded(`Refusal.${card.reason}`, card.data);
    expect(JSON.stringify(t.state)).toBe(before);
    expect(t.cards).toHaveLength(cards);
    return null;
  }
  ledgers.set(card, declared(card, request, JSON.parse(before)));
  expectConserved(
    t,
    [...ledgers].flatMap(([{ undone }, ledger]) => (undone ? [] : [ledger])),
  );
  expectSound(t);
  expectReadable(card);
  if (t.player) expectWithinRights(card, t.player);
  return card;
}

const ALL = Object.keys(requestsFor(setOut(), "ann", "bo", 0));
const COMMANDS = [...ALL.filter((name) => name !== "undo"), "light", "light", "give", "give", "use", "cast"];

/** Gives `check` a fresh table, some steps, and a function that takes one. Returns the commands that were played. */
function forRandomSteps(options, commands, check) {
  const combatant = fc.constantFrom(...NAMES);
  const sender = fc.constantFrom("gm", "gm", "gm", "gm", "own", "own", "other");
  const step = fc.tuple(fc.constantFrom(...commands), combatant, combatant, fc.nat(59), sender);
  const played = new Set();
  const property = fc.property(fc.array(step, { maxLength: 60, size: "max" }), (steps) => {
    const t = setOut(options);
    const ledgers = new Map([[{ undone: false }, stock(t)]]);
    check(t, steps, (each) => take(t, ledgers, each));
    for (const { report } of t.cards) played.add(report.command);
  });
  fc.assert(property, { seed: 9, numRuns: 12, unbiased: true });
  return played;
}

describe.each(Object.entries(PRESETS))("%s", (_, options) => {
  test("cards own to all that is made or spent, and undoing the latest restores the table", () => {
    const played = forRandomSteps(options, COMMANDS, (t, steps, play) => {
      const past = steps.map((step) => [t.snapshot(), play(step)]).filter(([, card]) => card);
      for (const [before, card] of past.reverse()) {
        t.undo(card);
        expect(differences(before, t.state), card.report.command).toEqual([]);
      }
    });
    expect(ALL.filter((command) => !played.has(command))).toEqual(options.casting ? ["memorize"] : []);
  });

  test("an undo out of order neither makes nor loses anything", () => {
    const commands = [...COMMANDS, ...Array(16).fill("undo")];
    expect(forRandomSteps(options, commands, (_t, steps, play) => steps.forEach(play))).toContain("undo");
  });
});
