import { expect } from "vitest";
import { PRESETS } from "../../src/rules/core/presets.ts";
import {
  arrange,
  awareness,
  button,
  dialog,
  eventually,
  HEDDA,
  inspect,
  lastCard,
  loadDice,
  mainButton,
  OSWIN,
  PIM,
  press,
  row,
  shown,
  status,
  target,
  tool,
  tracker,
} from "./fight-helpers.ts";
import { dragToken } from "./practice-table.ts";
import { gm, part, player, sitDown, step, story, sync, test } from "./seats.ts";

const choose = (preset) =>
  step(arrange(gm, `await game.settings.set("speed-factor", "rules", ${JSON.stringify(preset)})`));
const next = (page) => step(mainButton(page).click());
const heading = (page) => shown(tracker(page).locator(".sf-heading"));
const current = (page) => shown(tracker(page).locator(".sf-current"));

sitDown({ ready: true });

story("a fight changes its rules after the first round", async () => {
  await part(
    "first edition: a segment of surprise, everyone's declarations, a blow at a caster, and the phases",
    async () => {
      await choose(PRESETS.firstEdition);
      await mainButton(gm).click();
      await awareness(gm, "party", "Unaware").check();
      await loadDice(gm, { d6: [1, 3] });
      await dialog(gm).getByRole("button", { name: "Begin" }).click();
      await heading(player).toContain("Surprise segment 1");
      await shown(row(player, HEDDA)).toContain("segments left: 1");
      await shown(row(player, PIM)).toContain("No longer surprised");
      await sync();
      await next(gm);

      await press(player, OSWIN, "Magic Missile");
      await press(player, HEDDA, "Charge");
      await press(player, PIM, "Other");
      await tracker(gm)
        .getByRole("group", { name: "Declaration of Foes" })
        .getByRole("button", { name: "Melee" })
        .click();
      await sync();
      await arrange(
        gm,
        `const { x, y } = token("${OSWIN}");
    await token("Wolf").move({ x: x - 100, y, action: "displace" });`,
      );
      await press(gm, "Wolf", "Declare");
      await step(press(gm, "Wolf", "Disrupt"));
      await shown(row(gm, "Wolf")).toContain("Declared: Disrupt");
      expect((await tracker(player).innerText()).match(/Declared: \w+/g)).toEqual([
        "Declared: Charge",
        "Declared: Other",
      ]);
      await inspect(gm, "first-edition-declaring");
      await loadDice(player, { d6: [5, 2] });
      await next(player);
      await next(gm);

      // The wolf's side has lost the roll, and it still bites before the spell. It misses.
      await current(player).toMatch(/Blows at casters[^]*Wolf/i);
      await inspect(player, "first-edition-disrupting");
      await target(gm, OSWIN);
      await loadDice(gm, { d20: [2] });
      await step(press(gm, "Wolf", "Attack"));
      await shown(lastCard(player)).toMatch(/Wolf → Oswin[^]*Miss/i);
      await next(gm);

      await current(player).toMatch(/5: Missiles and spells[^]*Die 5: a spell/i);
      await target(player, "Orc 1");
      await press(player, OSWIN, "Magic Missile");
      await eventually(async () => (await status(gm, OSWIN)).casting).toBe(null);
      await sync();
      await next(player);
      await current(player).toMatch(/5: Close and strike[^]*1″ and attack/i);

      await choose(PRESETS.shadowdark);
      await next(player);
      await current(gm).toMatch(/3: Close and strike/i);
      while ((await gm.evaluate("game.combat.round")) === 2) await next(gm);
    },
  );

  await part("Shadowdark-style: own dice, a fixed order that the GM can change, and near moves", async () => {
    await heading(player).toContain("Roll for initiative");
    await loadDice(player, { d20: [20, 1, 1] });
    await next(player);
    await inspect(gm, "shadowdark-rolling");
    await next(gm);
    await current(player).toMatch(/21 = 20 \+ Dexterity 1: the highest roll[^]*30 ft and act, or 60 ft/);
    await dragToken(player, HEDDA, 0, -2, () => shown(player.locator(".sf-waypoint")).toContain("10 ft: near"));
    await press(gm, OSWIN, "Move earlier");
    await sync();
    await inspect(gm, "shadowdark-order");
    expect(await gm.evaluate("game.combat.turns.slice(0, 3).map(({ name }) => name)")).toEqual([HEDDA, OSWIN, PIM]);
    await next(player);
    await shown(row(player, OSWIN)).toContain("Magic Missile");

    await tool(gm, "End the round now").click();
    await heading(player).toContain("Round 3");
    await current(player).toContain(HEDDA);
  });
});

test("Shadowdark-style: the GM sets the DC of a roll, and the player who answers cannot change it", async () => {
  await step(choose(PRESETS.shadowdark));
  await tool(gm, "Ask the party").click();
  await dialog(gm).locator('[name="check"]').selectOption({ label: "Strength" });
  await dialog(gm).getByLabel("Difficulty").selectOption("Extreme (DC 18)");
  await step(button(dialog(gm), "Ask").click());
  await shown(lastCard(player)).toContain(`${HEDDA}: Strength, DC 18`);
  await button(lastCard(player), "Roll")
    .first()
    .click({ modifiers: ["Shift"] });
  await dialog(player).waitFor();
  expect(await dialog(player).getByLabel("Difficulty").count()).toBe(0);
  await button(dialog(player), "Roll").click();
  await shown(lastCard(player)).toContain("needs 18");
});
