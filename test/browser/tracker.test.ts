import { expect } from "vitest";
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
  newFight,
  OSWIN,
  PIM,
  press,
  roundFor,
  row,
  shown,
  status,
  target,
  tool,
  tracker,
} from "./fight-helpers.ts";
import { gm, part, player, seatPlayer, sitDown, step, story, sync, test } from "./seats.ts";

const die = (side) => tracker(gm).locator(`input[data-side="${side}"]`);

async function submit(page, name) {
  await button(dialog(page), name).click();
  await dialog(page).waitFor({ state: "detached" });
  await sync();
}

sitDown({ ready: true, alone: true });

story("from an ambush into the first round", async () => {
  await seatPlayer();

  await part("a thief who hides lays an ambush, and only the party acts in the surprise round", async () => {
    await step(mainButton(gm).dblclick());
    expect(await dialog(gm).count()).toBe(1);
    await dialog(gm)
      .getByLabel("Detection")
      .selectOption({ label: `${PIM}: Hide in shadows` });
    await loadDice(gm, { d100: [5], d10: [8, 3] });
    await dialog(gm).getByRole("button", { name: "Try" }).click();
    await eventually(() => awareness(gm, "foes", "Ambushed").isChecked()).toBe(true);
    await inspect(gm, "tracker-surprise");
    for (const modifiers of await dialog(gm).locator("summary").all()) await modifiers.click();
    const begin = await button(dialog(gm), "Begin").boundingBox();
    expect(begin.y + begin.height).toBeLessThan(gm.viewportSize().height);
    await submit(gm, "Begin");

    await shown(tracker(player)).toContain("Surprise round");
    await shown(row(player, "Wolf")).toContain("Surprised");
    await shown(row(player, OSWIN)).toContain("Sleep");
    await inspect(player, "tracker-surprise-round");
    await shown(mainButton(player)).toBe("End 3 turns");
    await mainButton(player).click();
    await shown(tracker(gm)).toContain("Round 1");
  });

  await part("once the foes' die is known, a player can no longer declare, and can still roll", async () => {
    await die("foes").fill("10");
    await gm.keyboard.press("Enter");
    await shown(mainButton(player)).toBe("Roll initiative for Party");
    expect(await row(player, OSWIN).getByRole("button").count()).toBe(0);
    await tool(gm, "Take back").click();
    await row(player, OSWIN).getByRole("button", { name: "No spell" }).waitFor();
  });

  await part("a die that is half typed survives a redraw, and one out of range is refused", async () => {
    await sync();
    await die("party").fill("11");
    await gm.keyboard.press("Enter");
    await gm.getByText("a whole number from 1 to 10").waitFor();
    await sync();
    await die("party").fill("2");
    await die("foes").focus();
    await gm.keyboard.type("1");
    await sync();
    await gm.keyboard.type("0");
    await sync();
    await gm.keyboard.press("Enter");
    await shown(row(player, "Wolf")).toContain("10 = 10");
    await shown(row(player, HEDDA)).toContain("7 = 2 + Long Sword 5");
  });

  await part("the popout shows the same round, and its buttons work", async () => {
    await player.evaluate("ui.combat.renderPopout().then(() => {})");
    const popout = player.locator("#combat-popout");
    await inspect(player, "tracker-popout");
    await popout.getByRole("button", { name: `End ${OSWIN}'s turn` }).click();
    await shown(popout.locator(".sf-next")).toContain(HEDDA);
    await shown(mainButton(player)).toContain(HEDDA);
    await player.evaluate("ui.combat.popout.close().then(() => {})");
  });

  await part("a readied attack is taken from the tracker on a foe's count, and spends the reaction", async () => {
    await mainButton(player).click();
    await press(player, PIM, "More…");
    await press(player, PIM, "Ready");
    await dialog(player).locator('[name="trigger"]:focus').waitFor();
    await player.keyboard.type("the wolf <b>stirs</b>");
    await inspect(player, "tracker-ready");
    await submit(player, "Ready");
    await mainButton(player).click();
    await shown(row(gm, PIM)).toContain("Ready: the wolf <b>stirs</b>");
    await shown(mainButton(gm)).toBe("End Wolf's turn");
    await target(player, "Orc 4");
    await loadDice(player, { d20: [2] });
    await press(player, PIM, "Readied:");
    await shown(lastCard(gm)).toContain("Readied action");
    await shown(row(player, PIM)).toContain("Reaction spent");
  });

  await part("the GM corrects a count and what has been spent", async () => {
    await press(gm, "Orc 1", "Correct");
    await dialog(gm).getByLabel("Count").fill("10");
    await dialog(gm).getByLabel("Squares moved").fill("3");
    await dialog(gm).getByLabel("Reaction spent").check();
    await inspect(gm, "tracker-correct");
    await submit(gm, "Save");
    expect(await status(player, "Orc 1")).toMatchObject({ count: 10, moved: 3, reaction: false });
    await shown(mainButton(gm)).toBe("End 2 turns");
  });
});

test("a double click on the main button ends one turn, and a new round shows the top of the list", async () => {
  await step(roundFor(gm, OSWIN));
  const { x, y } = await mainButton(gm).boundingBox();
  await gm.mouse.move(x + 20, y + 10);
  for (const clickCount of [1, 2]) {
    await gm.mouse.down({ clickCount });
    await step(gm.mouse.up({ clickCount }));
  }
  expect(await mainButton(gm).innerText()).toBe(`End ${HEDDA}'s turn`);

  const list = tracker(gm).locator(".sf-groups");
  await gm.setViewportSize({ ...gm.viewportSize(), height: 500 });
  await list.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await step(arrange(gm, "await api.endRound()"));
  expect(await list.evaluate(({ scrollTop }) => scrollTop)).toBe(0);
});

test("a new side warns while it is empty, and takes members and a modifier", async () => {
  await seatPlayer();
  await step(arrange(gm, "await api.start()"));
  await tool(gm, "New side").click();
  await dialog(gm).getByLabel("Name").fill("<i>Pack</i>");
  await submit(gm, "Save");
  await shown(tracker(gm)).toContain("<i>Pack</i> has nobody on it.");
  await tracker(gm).getByRole("button", { name: "<i>Pack</i>" }).click();
  await dialog(gm).getByLabel("Wolf").check();
  await dialog(gm).getByLabel("Wading").check();
  await inspect(gm, "tracker-side");
  await submit(gm, "Save");
  await shown(tracker(player).locator(".sf-sides")).toMatch(/<i>Pack<\/i>\s+wading.* \+2/i);
  await inspect(gm, "tracker-three-sides");

  await arrange(gm, `await api.editSide({ side: "spare", name: "Spare" });`);
  await tracker(gm).getByRole("button", { name: "Spare" }).click();
  await dialog(gm).getByLabel("Remove this empty side").check();
  await submit(gm, "Save");
  await shown(tracker(gm)).not.toContain("Spare");
});

test("a hidden caster leaves no trace on a player's page", async () => {
  await seatPlayer();
  await roundFor(gm, OSWIN);
  await arrange(
    gm,
    `const [spell] = token("${OSWIN}").actor.items.filter(({ name }) => name === "Magic Missile");
    await token("Orc 3").update({ name: "Lurker", hidden: true });
    await token("Lurker").actor.update({ "system.casterLevel": 1 });
    await token("Lurker").actor.createEmbeddedDocuments("Item", [{ ...spell.toObject(), name: "Hex Bolt" }]);
    await api.editSide({ side: "cabal", name: "Cabal", members: [token("Lurker").uuid] });
    await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
    await api.endRound();`,
  );
  const id = await gm.evaluate(`game.combat.combatants.find(({ token }) => token.name === "Lurker").id`);
  const traces = async () => {
    await sync();
    return (await player.locator("body").innerHTML()).match(new RegExp(`Lurker|Hex Bolt|cabal|${id}`, "gi"));
  };
  await press(gm, "Lurker", "Hex Bolt");
  expect(await traces()).toBeNull();
  await loadDice(gm, { d10: [9, 9, 1], d4: [2] });
  await mainButton(gm).click();
  await shown(tracker(player).locator(".sf-next")).toBe("Waiting for the GM");
  expect(await traces()).toBeNull();
  await target(gm, HEDDA);
  await press(gm, "Lurker", "Hex Bolt");
  await shown(lastCard(player)).toContain(`Damage to ${HEDDA}`);
  expect(await traces()).toBeNull();
});

test("a fight with no casters starts in three clicks, and each later round in one", async () => {
  await seatPlayer();
  await step(newFight(gm, [HEDDA, "Wolf"]));
  await mainButton(gm).click();
  await submit(gm, "Begin");
  await mainButton(gm).click();
  await shown(tracker(player)).toMatch(/Round 1\s+Lowest count first/);
  await roundFor(gm, "Wolf");
  await sync();
  await mainButton(gm).click();
  await shown(mainButton(player)).toBe("Roll initiative for Party");
  await shown(mainButton(gm)).toBe("Roll initiative");
  await mainButton(gm).click();
  await shown(tracker(player)).toMatch(/Round 3\s+Lowest count first/);
});
