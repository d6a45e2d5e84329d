import { beforeEach, expect } from "vitest";
import { choosing } from "../choosing.ts";
import {
  arrange,
  button,
  dialog,
  eventually,
  HEDDA,
  inspect,
  loadDice,
  newFight,
  OSWIN,
  PIM,
  press,
  roundFor,
  row,
  shown,
  status,
  target,
  tracker,
} from "./fight-helpers.ts";
import { dragToken } from "./practice-table.ts";
import { gm, player, sitDown, step, sync, test } from "./seats.ts";

const footer = (page) => tracker(page).locator(".sf-next");
const enlist = (name) =>
  arrange(
    gm,
    `const { id: tokenId, actorId, parent } = token("${name}");
    await game.combat.createEmbeddedDocuments("Combatant", [{ tokenId, actorId, sceneId: parent.id }]);`,
  );

sitDown({ ready: true });

beforeEach(async () => {
  await arrange(gm, choosing({ initiative: "sides" }));
  await step(newFight(gm, [HEDDA, PIM, OSWIN, "Orc 1"]));
});

test("a spell's button, pressed before the fight starts, declares it for round 1", async () => {
  await step(
    arrange(
      player,
      `token("${OSWIN}").object.control();
      await game.system.api.press({ type: "spell", name: "Sleep" });
      canvas.tokens.releaseAll();`,
    ),
  );
  await shown(row(player, OSWIN)).toContain("Casting Sleep");
  await inspect(player, "in-play-early");
  await step(button(footer(gm), "Start the fight").click());
  await step(button(dialog(gm), "Begin").click());
  await shown(tracker(player)).toMatch(/Round 1[^]*Casting Sleep/);
});

test("the eye on a row takes the token off the players' map and tracker, and brings it back", async () => {
  const onMap = () => player.evaluate(`canvas.tokens.placeables.find(({ name }) => name === "Orc 1").isVisible`);
  for (const visible of [false, true]) {
    await step(press(gm, "Orc 1", "Hide from players"));
    await eventually(onMap).toBe(visible);
    await eventually(() => row(player, "Orc 1").count()).toBe(Number(visible));
  }
});

test("a player who reloads while halted walks the rest of the path", async () => {
  await arrange(
    gm,
    `await token("${HEDDA}").move({ x: 100, y: 1200, action: "displace" });
    await token("Orc 1").move({ x: 0, y: 1200, action: "displace" });`,
  );
  await arrange(gm, choosing({ promptSeconds: 120 }));
  await step(roundFor(gm, HEDDA));
  await dragToken(player, HEDDA, 4, 0);
  await shown(tracker(player)).toContain("is halted");
  await player.reload();
  await shown(tracker(player)).toContain("is halted");
  await button(tracker(gm).locator(".sf-prompt"), "Let go").click();
  await eventually(() => status(player, HEDDA)).toMatchObject({ at: [5, 12], moved: 4 });
});

test("after one thrown dagger the row offers another, and says when a draw would buy nothing", async () => {
  await arrange(
    gm,
    `const { items } = token("${PIM}").actor;
    await items.getName("Short Bow").update({ "system.carry": "carried" });
    await items.getName("Dagger").update({ "system.carry": "ready", "system.quantity": 3 });`,
  );
  await step(roundFor(gm, PIM));
  await target(player, "Orc 1");
  await loadDice(player, { d20: [1, 1] });
  await step(press(player, PIM, "Attack"));
  await shown(row(player, PIM)).toMatch(/Attacks left: 1[^]*Draw Short Bow → 8/);
  await step(press(player, PIM, "Attack"));
  await step(press(player, PIM, "More…"));
  await shown(row(player, PIM)).toContain("Draw Short Bow (no attack this round)");
  await inspect(player, "in-play-draw");
});

test("rows show the tended and the waiting, and a fight whose foes sleep or flee can be ended or played on", async () => {
  await arrange(gm, `await token("${PIM}").actor.update({ "system.hp.value": -2 });`);
  await step(roundFor(gm, HEDDA, { party: 5, foes: 1 }));
  await step(enlist("Wolf"));
  await shown(row(player, "Wolf")).toContain("Waits for the next round");
  await shown(row(player, PIM)).toContain("Bleeding");
  await step(
    arrange(
      gm,
      `await api.act({ who: token("${HEDDA}").uuid, action: "tend", target: token("${PIM}").uuid, override: true });
      await api.condition({ who: token("Orc 1").uuid, add: "asleep" });
      await api.condition({ who: token("Wolf").uuid, add: "fleeing" });`,
    ),
  );
  await shown(row(player, PIM)).toContain("Wounds tended");
  expect(await footer(gm).getByRole("button").allInnerTexts()).toEqual(["End the fight", `End ${HEDDA}'s turn`]);
  await inspect(gm, "in-play-won");
  await step(button(footer(gm), `End ${HEDDA}'s turn`).click());
  await shown(tracker(gm)).toContain("Round 2");
});

test("rolling for the monsters leaves out a character of the party that no player owns", async () => {
  await arrange(gm, choosing({ initiative: "individual" }));
  await arrange(
    gm,
    `const { actor } = token("${OSWIN}");
    await actor.update({ ownership: Object.fromEntries(game.users.map(({ id }) => [id, 0])) });
    await api.start();`,
  );
  await sync();
  await step(button(footer(gm), "Roll initiative for the monsters").click());
  const rolled = (name) => row(gm, name).locator(".sf-die").inputValue().then(Boolean);
  expect([await rolled("Orc 1"), await rolled(OSWIN)]).toEqual([true, false]);
});
