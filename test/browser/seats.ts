import { test as base } from "vitest";
import { loadDice, settled } from "./fight-helpers.ts";
import { savePicture, startPracticeHost } from "./practice-table.ts";

/** The running test's table and seats. Between tests there are none. */
export let table, gm, player;

export const test = base.extend({
  host: [
    // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
    async ({}, use) => {
      const host = await startPracticeHost();
      await use(host);
      await host.close();
    },
    { scope: "worker" },
  ],
});

/** A seat's dice show their middles until a test loads others. */
async function seat(name) {
  const page = await table.join(name);
  await loadDice(page);
  return page;
}

/** For a test of a file whose GM sits `alone`. */
export async function seatPlayer() {
  player = await seat("Player");
}

async function getUp(task) {
  const { seated, errors, leave } = table;
  table = gm = player = undefined;
  const faults = [...new Set(errors)];
  const failed = task.result.state === "fail";
  await Promise.all(
    [...seated].map(async (page, index) => {
      if (!failed) return leave(page);
      await savePicture(page, `failed/${task.name.replace(/\W+/g, "-").slice(0, 80)}-${index + 1}`).catch(() => {});
      // It may have a key held down, or a click still to come.
      return page.context().close();
    }),
  );
  if (faults.length > 0) throw new Error(`The practice table had errors:\n${faults.join("\n")}`);
}

/** Gives each test of the calling file a new world and newly loaded pages, so that none can lean on another. */
export function sitDown({ alone = false, ...world } = {}) {
  test.beforeEach(async ({ host, task, onTestFinished }) => {
    table = await host.newTable(world);
    onTestFinished(() => getUp(task), 60_000);
    gm = await seat("Gamemaster");
    if (!alone) await seatPlayer();
  });
}

/** A test of several parts on one subject, which share a world. */
export const story = (name, play) => test(name, { timeout: 600_000 }, play);

/** One part of a story. A failure begins with its label. */
export async function part(label, play) {
  try {
    await play();
  } catch (error) {
    error.message = `${label}: ${error.message}`;
    throw error;
  }
}

export const sync = () => settled(...table.seated);

/** Waits for an action, and then until every seat has drawn what came of it. */
export async function step(action) {
  await action;
  await sync();
}
