import { beforeEach, expect } from "vitest";
import {
  eventually,
  HEDDA,
  lastCard,
  loadDice,
  mainButton,
  OSWIN,
  PIM,
  press,
  row,
  setHitPoints,
  shown,
  status,
  target,
  tracker,
} from "./fight-helpers.ts";
import { dragToken, screenshot, tokenPoint } from "./practice-table.ts";
import { gm, part, player, sitDown, step, story, sync } from "./seats.ts";

sitDown({ ready: true });
beforeEach(async () => {
  await setHitPoints(gm, { "Orc 1": 5, "Orc 2": 5, "Orc 3": 4, "Orc 4": 6, Wolf: 9 });
  await sync();
});

story("the ready fight is played to its end by clicking", async () => {
  await part("the GM starts the fight, and the player declares and rolls for the party", async () => {
    await step(mainButton(gm).click());
    await screenshot(gm, "fight-1-surprise-dialog");
    await step(gm.getByRole("button", { name: "Begin" }).click());
    await shown(tracker(gm)).toContain(`Not declared yet: ${OSWIN}`);
    expect(await mainButton(player).count()).toBe(0);
    await screenshot(player, "fight-2-declare-player");

    await press(player, OSWIN, "Sleep");
    await sync();
    await loadDice(player, { d10: [2] });
    await step(mainButton(player).click());
    await loadDice(gm, { d10: [4] });
    await step(mainButton(gm).click());
    // Sleep casts in 1, a long sword has speed 5, and a bite adds nothing.
    await shown(row(player, OSWIN)).toContain("3 = 2 + Sleep 1");
    await shown(row(player, HEDDA)).toContain("7 = 2 + Long Sword 5");
    await shown(row(player, "Wolf")).toContain("4 = 4 + no weapon 0");
  });

  await part("Sleep takes two orcs on one card", async () => {
    await loadDice(player, { d4: [1, 1] });
    await press(player, OSWIN, "Sleep");
    await player.getByText("click to place it").waitFor();
    // From the wolf's far corner it also covers two orcs, who are the weakest and use up its 2 Hit Dice.
    const { x, y } = await tokenPoint(player, "Wolf", -0.5, 0.5);
    await player.mouse.move(x, y, { steps: 2 });
    await player.mouse.click(x, y);
    await sync();
    for (const name of ["Orc 2", "Orc 3"]) await shown(lastCard(player)).toContain(`${name} is asleep`);
    await screenshot(player, "fight-3-sleep-player");
    await step(mainButton(player).click());
  });

  await part("the GM walks the wolf up and bites, and the damage lands on that token alone", async () => {
    await step(dragToken(gm, "Wolf", -4, -1));
    await target(gm, HEDDA);
    await loadDice(gm, { d20: [15], d4: [3] });
    await press(gm, "Wolf", "Attack");
    await sync();
    // The bite is 2-5, or 1d4+1; THAC0 18 makes the 15 a 17, against chain and shield at 16.
    expect((await status(player, HEDDA)).hp).toBe(20);
    expect((await status(player, PIM)).hp).toBe(14);
    await screenshot(gm, "fight-4-bite-gm");
    await step(mainButton(gm).click());
  });

  await part("a slower weapon shows its count, and postpones the turn to it", async () => {
    await press(player, HEDDA, "More…");
    await row(player, HEDDA).getByRole("button", { name: "Draw Two-Handed Sword → 12" }).waitFor();
    await screenshot(player, "fight-5-menu-player");
    await press(player, HEDDA, "Draw Two-Handed Sword");
    await sync();
    await shown(row(gm, HEDDA)).toMatch(/12 = 2 \+ Two-Handed Sword 10[^]*Postponed/);
  });

  await part("the player's arrow kills an orc, and the card keeps its Armor Class from the player", async () => {
    await target(player, "Orc 4");
    await loadDice(player, { d20: [16], d6: [6] });
    await press(player, PIM, "Attack");
    await sync();
    expect(await status(gm, "Orc 4")).toMatchObject({ hp: 0, dead: true });
    expect((await status(gm, "Orc 1")).hp).toBe(5);
    await shown(lastCard(gm)).toContain("against AC 14");
    const against = lastCard(gm).locator(".sf-against");
    await against.focus();
    expect(await against.evaluate((span) => getComputedStyle(span, "::after").content)).toContain("14");
    expect(await lastCard(player).innerHTML()).not.toMatch(/against AC|Undo/);
    await step(mainButton(player).click());
  });

  await part("the player drags out of reach, and the GM answers the prompt", async () => {
    while (!(await row(gm, HEDDA).getAttribute("class")).includes("active")) await step(mainButton(gm).click());
    await dragToken(player, HEDDA, 2, -2, async () => {
      await player.getByText("Provokes Wolf").waitFor();
      await screenshot(player, "fight-6-ruler-player");
    });
    await sync();
    expect((await status(gm, HEDDA)).at).toEqual([8, 6]);
    const prompt = gm.locator("#speed-factor-reaction");
    await shown(prompt).toContain(`${HEDDA} is leaving the reach of Wolf`);
    expect(await player.locator("#speed-factor-reaction").count()).toBe(0);
    await screenshot(gm, "fight-7-prompt-gm");

    await loadDice(gm, { d20: [19], d4: [1] });
    await step(prompt.getByRole("button", { name: "Attack" }).click());
    expect(await status(player, HEDDA)).toMatchObject({ hp: 18, at: [10, 4], moved: 2 });
    expect((await status(player, "Wolf")).reaction).toBe(false);
  });

  await part("a critical hit can be undone from its card, once", async () => {
    await target(player, "Orc 1");
    await loadDice(player, { d20: [20], d10: [3, 4] });
    await press(player, HEDDA, "Attack");
    await sync();
    // Two d10 and Strength 17's +1, once.
    expect(await status(gm, "Orc 1")).toMatchObject({ hp: -3, dead: true });
    await step(lastCard(gm).getByRole("button", { name: "Undo" }).click());
    expect(await status(player, "Orc 1")).toMatchObject({ hp: 5, dead: false });
    await eventually(() => lastCard(gm).getByRole("button", { name: "Undo" }).count()).toBe(0);

    await loadDice(player, { d20: [14], d10: [8] });
    await press(player, HEDDA, "Attack");
    await sync();
    await screenshot(gm, "fight-8-undo-gm");
    while (!(await tracker(gm).innerText()).includes("Round 2")) await step(mainButton(gm).click());
  });

  await part("the second round finishes the foes, and the GM ends the fight", async () => {
    await press(player, OSWIN, "Magic Missile");
    await sync();
    for (const [side, face] of [
      ["party", "1"],
      ["foes", "10"],
    ]) {
      await tracker(gm).locator(`input[data-side="${side}"]`).fill(face);
      await gm.keyboard.press("Tab");
      await sync();
    }
    await target(player, "Wolf");
    await loadDice(player, { d4: [4, 4] });
    await press(player, OSWIN, "Magic Missile");
    await sync();
    await step(mainButton(player).click());

    await target(player, "Orc 3");
    await loadDice(player, { d20: [15, 9], d6: [5] });
    await press(player, PIM, "Attack");
    await sync();
    await step(mainButton(player).click());

    await step(dragToken(player, HEDDA, 0, 2));
    await target(player, "Orc 2");
    await loadDice(player, { d10: [7] });
    await press(player, HEDDA, "Attack");
    await sync();
    await shown(lastCard(player)).toContain("no roll is needed");
    for (const name of ["Orc 1", "Orc 2", "Orc 3", "Orc 4", "Wolf"])
      expect((await status(player, name)).dead, name).toBe(true);
    await screenshot(gm, "fight-9-won-gm");

    await shown(mainButton(gm)).toBe("End the fight");
    await mainButton(gm).click();
    await step(gm.locator('dialog [data-action="yes"]').click());
    await shown(tracker(player)).toContain("No fight");
  });
});
