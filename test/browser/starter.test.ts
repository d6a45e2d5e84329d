import { expect } from "vitest";
import {
  awareness,
  button,
  dialog,
  eventually,
  inspect,
  loadDice,
  mainButton,
  press,
  row,
  shown,
  status,
  target,
  tracker,
} from "./fight-helpers.ts";
import { dragToken, screenshot } from "./practice-table.ts";
import { gm, part, player, seatPlayer, sitDown, step, story, sync, table, test } from "./seats.ts";

const [BRENNA, CORVIN, WITCH] = ["Brenna", "Corvin", "Mother Gristle"];

const guide = () => gm.locator(".journal-sheet");
const closeWindows = () =>
  gm.evaluate(
    "Promise.all([...foundry.applications.instances.values()].filter((app) => app.options.document).map((app) => app.close())).then(() => {})",
  );

sitDown({ welcome: true, alone: true });

story("a new GM's first minutes", async () => {
  await seatPlayer();

  await part("the welcome card opens the character creator", async () => {
    await button(gm, "Make a character").click();
    await shown(gm.locator(".sf-creator")).toContain("Roll 3d6 in order");
    await gm.locator('.sf-creator [data-action="close"]').click();
  });

  await part(
    "one click on the welcome card opens the map, the guide and the party, and a player can play at once",
    async () => {
      await gm.evaluate("game.togglePause(true, { broadcast: true })");
      await button(gm, "Play the starter adventure").waitFor();
      await inspect(gm, "starter-welcome");
      await button(gm, "Play the starter adventure").click();
      await shown(guide()).toContain("The fog has lain on the river");
      await gm.getByRole("button", { name: "Pass a turn" }).waitFor();
      await screenshot(gm, "starter-opened");
      await eventually(() => player.evaluate("[canvas.scene?.name, game.paused]")).toEqual(["The Ferry Bell", false]);
      expect(await player.evaluate("game.actors.filter(({ isOwner }) => isOwner).length")).toBe(4);
      expect(await player.evaluate("game.journal.some(({ visible }) => visible)")).toBe(false);
      expect(await player.locator(".sf-welcome, .mark.note").count()).toBe(0);
    },
  );

  await part("two clicks hand the characters to those who are here", async () => {
    const second = await table.join("Player Two");
    await button(gm, "Hand out the characters").click();
    await dialog(gm).waitFor();
    await screenshot(gm, "starter-hand-out");
    await button(gm, "Hand them out").click();
    const holdings =
      "[game.user.character?.name, ...game.actors.filter(({ isOwner }) => isOwner).map(({ name }) => name)]";
    await eventually(() => player.evaluate(holdings)).toEqual([
      "Brenna Stoutmantle",
      "Brenna Stoutmantle",
      "Corvin Ashe",
    ]);
    await eventually(() => second.evaluate(holdings)).toEqual(["Tam Underbough", "Tam Underbough", "Sister Odile"]);
    await table.leave(second);
  });

  await part("the first fight can be played by the buttons that the guide names", async () => {
    await step(gm.getByRole("button", { name: "Light Torch" }).last().dispatchEvent("click"));
    expect(await gm.evaluate(`canvas.scene.tokens.find(({ name }) => name === "Corvin").light.dim`)).toBe(15);
    await gm.locator('.application:not(.journal-sheet) [data-action="close"]').click();
    await button(guide(), "Your First Fight").click();
    await step(guide().getByText("Open the Guardroom").click());
    await loadDice(gm);
    await button(gm, "Start the fight").click();
    const foes = dialog(gm).locator('[data-side="foes"]');
    await awareness(gm, "foes", "Distracted: the worse of two dice").check();
    await foes.getByText("Modifiers to this side").click();
    await foes.getByLabel("Modifier", { exact: true }).fill("-7");
    await step(button(gm, "Begin").click());
    await step(dragToken(gm, BRENNA, 3, 0));
    await target(gm, "Snag");
    await step(press(gm, BRENNA, "Attack"));
    await step(dragToken(gm, CORVIN, 2, 0));
    await step(button(gm, "End 4 turns").click());

    await step(press(gm, CORVIN, "Magic Missile"));
    await step(press(gm, "Odile", "No spell"));
    await step(press(gm, WITCH, "Sleep"));
    for (const [side, face] of [
      ["party", "2"],
      ["foes", "4"],
    ]) {
      await tracker(gm).locator(`[name="die-${side}"]`).fill(face);
      await step(gm.mouse.click(400, 150));
    }
    await target(gm, WITCH);
    await step(press(gm, CORVIN, "Magic Missile"));
    await step(mainButton(gm).click());
    expect(await status(gm, WITCH)).toMatchObject({ casting: null, spells: [] });

    await row(gm, BRENNA).getByText("More…").click();
    await step(press(gm, BRENNA, "Draw Battle Axe → 9"));
    await step(mainButton(gm).click());
    await step(dragToken(gm, "Wort", 3, 0));
    await shown(tracker(gm)).toContain(`Wort is leaving the reach of ${BRENNA}`);
    await screenshot(gm, "starter-fight");
    await step(button(tracker(gm).locator(".sf-prompt"), "Attack").click());
    expect(await status(gm, BRENNA)).toMatchObject({ reaction: false, count: 9 });
  });

  await part("playing again keeps what has happened, unless the GM agrees to start afresh", async () => {
    const state = async () => [
      await gm.evaluate("[game.combats.size, game.actors.size]"),
      (await status(gm, BRENNA)).at,
    ];
    for (const [answer, expected] of [
      [
        "No",
        [
          [1, 10],
          [8, 5],
        ],
      ],
      [
        "Yes",
        [
          [0, 10],
          [5, 5],
        ],
      ],
    ]) {
      await closeWindows();
      await button(gm, "Play the starter adventure").click();
      await button(gm, answer).click();
      await guide().waitFor();
      expect(await state()).toEqual(expected);
    }
  });

  await part("a door opens with a click, and a room's note opens its page", async () => {
    await closeWindows();
    await gm.locator(".mark.handle").first().click();
    await eventually(() => player.locator(".door.open").count()).toBe(1);
    await screenshot(gm, "starter-map");
    await gm.locator(".mark.note", { hasText: "The Larder" }).click();
    await shown(guide()).toContain("pickled eels");
  });
});

test("starting afresh leaves no old clock, card or fight, and spares the rest of the chat log", async () => {
  await button(gm, "Play the starter adventure").click();
  await guide().waitFor();
  await sync();
  await closeWindows();
  await gm.evaluate(async () => {
    const { api } = game.system;
    const { tokens, id: sceneId } = game.scenes.active;
    const fighters = ["Brenna", "Snag"].map((name) => tokens.getName(name));
    const combatants = fighters.map(({ id, actorId }) => ({ tokenId: id, sceneId, actorId }));
    const won = await Combat.create({ scene: sceneId, active: true, combatants });
    await api.start();
    await api.damage({ who: fighters[1].uuid, formula: "50" });
    await won.delete();
    await api.passTime({ party: game.actors.find(({ type }) => type === "party").uuid, safe: true });
    await Combat.create({ scene: null, combatants });
    await ChatMessage.create({ content: "Good evening" });
  });
  const state = () => gm.evaluate("[game.time.worldTime, game.combats.size]");
  await button(gm.locator("#chat"), "Award experience").waitFor();
  expect(await state()).toEqual([600, 1]);
  await button(gm, "Play the starter adventure").click();
  await button(gm, "Yes").click();
  await guide().waitFor();
  expect(await state()).toEqual([0, 0]);
  expect(
    await gm.evaluate("game.messages.filter(({ card, visible }) => card && visible).map(({ card }) => card.report)"),
  ).toEqual([]);
  await shown(gm.locator("#chat")).toContain("Good evening");
});
