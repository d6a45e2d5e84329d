import { isDeepStrictEqual } from "node:util";
import { isData, type Data } from "../../src/rules/core/changes.ts";
import { Problem } from "../errors.ts";
import { show } from "../schemas.ts";
import type { Seat } from "../test-table.ts";
import { FIGHT_KEYS, GRID } from "./format.ts";
import { readCreatures, readFight } from "./in-client.ts";
import type { ScenarioRun } from "./run.ts";

const UNORDERED = ["acting", "spells", "conditions"];

function difference(key: string, expected: unknown, actual: unknown): string[] {
  const tidy = (value: unknown): unknown =>
    UNORDERED.includes(key) && Array.isArray(value) ? value.toSorted() : value;
  return isDeepStrictEqual(tidy(expected), tidy(actual))
    ? []
    : [`${key}: expected ${show(expected)}, got ${show(actual)}`];
}

async function differences(run: ScenarioRun, seat: Seat, expectation: Data): Promise<string[]> {
  const fight = await seat.evaluate(readFight);
  const facts: Data = { ...fight, acting: fight?.acting.map((uuid) => run.nameOf(uuid)) };
  const creatures = await seat.evaluate(readCreatures, { scene: run.ids.scene, pixels: GRID.pixels });
  return Object.entries(expectation).flatMap(([key, expected]) => {
    if (FIGHT_KEYS.includes(key) || !isData(expected)) return difference(key, expected, facts[key]);
    const actual = creatures[run.participant(key).uuid];
    const found = Object.entries(expected).flatMap(([fact, value]) => difference(fact, value, actual?.[fact]));
    return found.map((line) => `${key} ${line}`);
  });
}

export async function checkExpectation(run: ScenarioRun, expectation: Data): Promise<void> {
  const onGm = await differences(run, run.table.gm, expectation);
  if (onGm.length > 0) throw new Problem(onGm.join("; "));
  const onPlayer = await differences(run, run.table.player, expectation);
  if (onPlayer.length > 0) throw new Problem(`on the player's client only, ${onPlayer.join("; ")}`);
}
