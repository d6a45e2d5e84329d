import { afterAll, beforeAll, expect, test } from "vitest";
import { launchChromium } from "../../tools/chromium.ts";
import { join } from "../../tools/live/join.ts";
import { liveSettings, withLiveTable } from "../../tools/live/table.ts";
import { DIST } from "../../tools/paths.ts";
import { servePractice } from "../../tools/practice/serve.ts";
import { Tally } from "../../tools/tally.ts";
import { assumptionChecks, runSuite } from "../live/suite.ts";

let practice;
beforeAll(async () => {
  practice = await servePractice({ dist: DIST, port: 0, ready: true });
});
afterAll(() => practice.close());

const settings = (more = {}) => liveSettings({ FOUNDRY_URL: `${practice.url}/join`, ...more });

async function asUser(name, use) {
  const browser = await launchChromium();
  try {
    await use(await join(browser, practice.url, { name }, []));
  } finally {
    await browser.close();
  }
}

function census() {
  const { documents, worldTime, settings } = practice.store.toJSON();
  const kinds = Object.entries(documents).map(([kind, all]) => [kind, all.map(({ _id, active }) => [_id, active])]);
  return { worldTime, settings, ...Object.fromEntries(kinds) };
}

test("without an address it says what it needs", () => {
  expect(() => liveSettings({})).toThrow(/FOUNDRY_URL is not set.*FOUNDRY_GM.*FOUNDRY_PLAYER/s);
  expect(() => liveSettings({ FOUNDRY_URL: "nonsense" })).toThrow("not a web address");
});

test("it names a user who is missing, or in the wrong seat", async () => {
  const sit = (more) => withLiveTable(settings(more), async () => {});
  await expect(sit({ FOUNDRY_GM: "Nobody" })).rejects.toThrow("no user named Nobody");
  await expect(sit({ FOUNDRY_GM: "Player Two" })).rejects.toThrow("must be a Gamemaster");
});

test("it plays by the house rules, and after a failure still removes what was made and puts back the GM's", async () => {
  const rulesOf = ({ gm }) => gm.evaluate(() => game.settings.get(game.system.id, "rules"));
  await asUser("Gamemaster", (page) =>
    page.evaluate(async () => void (await game.settings.set(game.system.id, "rules", { movement: "off" }))),
  );
  const before = census();

  const run = withLiveTable(settings(), async (table) => {
    expect(await rulesOf(table)).toEqual({});
    await table.gm.evaluate(async () => {
      const { id: folder } = await CONFIG.Folder.documentClass.create({ name: "Left", type: "Actor" });
      await Actor.create({ name: "Left", type: "monster", folder });
      await (await Scene.create({ name: "Left" })).activate();
    });
    throw new Error("A check hung");
  });
  await expect(run).rejects.toThrow("A check hung");
  expect(census()).toEqual(before);
});

test("it will not run while somebody else is playing", () =>
  asUser("Player Two", () => expect(withLiveTable(settings(), async () => {})).rejects.toThrow("Log out Player Two")));

test("it passes on the practice table, and leaves the world as it found it", { timeout: 400_000 }, async () => {
  const before = census();
  const lines = [];
  const tally = new Tally((line) => lines.push(line));
  // Every assumption and scenario runs on the stand-in elsewhere. A few are enough to exercise the driver.
  const [{ id }] = await assumptionChecks();
  const wanted = (name) =>
    !/^(assumption|scenario)/.test(name) ||
    name === `assumption ${id}` ||
    /movement-opportunity|round-postponement|round-change-of-rules/.test(name);
  await withLiveTable(settings(), (table) => runSuite(table, tally, wanted));

  expect(lines.filter((line) => !line.startsWith("PASS"))).toEqual([]);
  const kinds = new Set(lines.map((line) => line.split(" ")[1]));
  expect([...kinds]).toEqual(["clean", "pack", "sheet", "scenario", "assumption"]);
  const names = lines.map((line) => line.replace(/^PASS |:.*/g, ""));
  expect(names).toEqual(expect.arrayContaining(["sheet party", "sheet rules", "pack treasure", "pack starter"]));
  expect(census()).toEqual(before);
});
