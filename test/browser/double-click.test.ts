import { beforeEach, expect } from "vitest";
import { clickTwice, newParty } from "./double-click.ts";
import { arrange, HEDDA, newFight, OSWIN, roundFor, settled, target } from "./fight-helpers.ts";
import { gm, part, sitDown, story } from "./seats.ts";
import { eachTab, embed, fromPack, open } from "./sheets-helpers.ts";

// Walks each screen, and every window that its buttons open, and double-clicks one of each kind of button that it finds.

/** Runs in the page. */
function equipPage() {
  const { game, Hooks } = globalThis;
  const tried = new Set();
  const kindOf = (button) => {
    const { action, choice, offer, request, welcome } = button.dataset;
    const sent = JSON.parse(request || "{}");
    const named = [action, choice, sent.command, sent.action, welcome].filter(Boolean).join(" ");
    const title = button.closest(".application")?.querySelector(".window-title")?.textContent;
    if (button.type === "submit") return `submit ${title}`;
    return offer || !named ? button.ariaLabel || button.textContent.trim() : named;
  };
  const walk = { clicks: 0, refusals: [], cards: new Set() };
  const hear = ({ isTrusted, target }) => {
    const button = target.closest("button");
    if (isTrusted && walk.clicks++ === 0) walk.landedOn = button && kindOf(button);
  };
  document.addEventListener("click", hear, { capture: true });
  Hooks.on("speed-factor.refused", ({ reason }) => walk.refusals.push(reason));

  /** The middle of the next button of a kind not yet tried. A counter is meant to count every click. */
  walk.next = (root) => {
    for (const button of document.querySelectorAll(`button:is(${root}, ${root} *):enabled:not([data-repeats])`)) {
      const kind = `${button.closest("#combat, #chat") ? "sidebar" : "window"} ${kindOf(button)}`;
      if (tried.has(kind) || button.matches('.window-header *, [data-action="tab"]')) continue;
      button.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = button.getBoundingClientRect();
      const point = { x: x + width / 2, y: y + height / 2 };
      if (!button.contains(document.elementFromPoint(point.x, point.y))) continue;
      tried.add(kind);
      walk.retry = () => tried.delete(kind);
      Object.assign(walk, { clicks: 0, refusals: [], cards: new Set(game.messages.keys()) });
      return { kind: kindOf(button), point };
    }
    return null;
  };
  const newCards = () => game.messages.filter(({ id, card }) => card && !walk.cards.has(id));
  walk.outcome = () => ({
    clicks: walk.clicks,
    landedOn: walk.landedOn,
    refusals: walk.refusals,
    commands: newCards().flatMap(({ card }) => (card.report.command === "review" ? [] : card.report.command)),
  });
  /** So that the next button finds as much to do. */
  walk.undo = async () => {
    for (const { id, card } of newCards().reverse()) {
      if (game.messages.has(id) && card.report.changes.length > 0) await game.system.api.undo({ card: id });
      await game.system.api.idle();
    }
    for (const notice of document.querySelectorAll("#notifications > *")) notice.remove();
  };
  Object.assign(globalThis, { walk });
}

/** A form is also sent with every box cleared, and then as it came. */
async function sendBlank(root, kind) {
  const refusals = await gm.locator(root).evaluate(async (form) => {
    const boxes = [...form.querySelectorAll('input:is([type="text"], [type="number"])')];
    const filled = boxes.filter(({ value }) => value !== "" && value !== "0");
    if (form.localName !== "form" || !form.matches(".sf-dialog") || filled.length === 0) return [];
    for (const box of filled) box.value = "";
    form.requestSubmit();
    for (const box of filled) box.value = box.defaultValue;
    await globalThis.game.system.api.idle();
    return globalThis.walk.refusals;
  });
  expect.soft(refusals, `${kind}, left blank`).not.toContain("badRequest");
}

/** The kinds of button that sent a command. */
async function walk(root, reopen = () => undefined) {
  const [acted, windows] = [[], await gm.evaluate("[...foundry.applications.instances.keys()]")];
  for (;;) {
    await reopen();
    const found = await gm.evaluate((selector) => globalThis.walk.next(selector), root);
    if (!found) return acted;
    const { kind, point } = found;
    await clickTwice(gm, point, {
      between: () => gm.evaluate("game.system.api.idle().then(() => ui.combat.render()).then(() => {})"),
    });
    const { clicks, landedOn, refusals, commands } = await gm.evaluate("walk.outcome()");
    // A window that was slow to open may have come between.
    if (clicks > 0 && landedOn !== kind) await gm.evaluate("walk.retry()");
    else expect.soft({ clicks, commands }, kind).toEqual({ clicks: 1, commands: [...new Set(commands)] });
    expect.soft(refusals.length, kind).toBeLessThanOrEqual(1);
    expect.soft(refusals, kind).not.toContain("badRequest");
    if (commands.length > 0) acted.push(kind);
    await gm.evaluate("walk.undo()");
    const opened = await gm.evaluate(
      (before) => [...globalThis.foundry.applications.instances.keys()].filter((id) => !before.includes(id)),
      windows,
    );
    for (const id of opened) {
      const selector = `[id="${id}"].speed-factor`;
      if (await gm.locator(selector).count()) await sendBlank(selector, kind);
      acted.push(...(await walk(selector)));
      await gm.evaluate(
        (each) =>
          globalThis.foundry.applications.instances
            .get(each)
            ?.close()
            .then(() => {}),
        id,
      );
    }
  }
}

async function walkSheet(uuid) {
  const [sheet, acted] = [await open(gm, uuid), []];
  const root = `[id="${await sheet.getAttribute("id")}"]`;
  await eachTab(sheet, async () => acted.push(...(await walk(root, () => open(gm, uuid)))));
  await sheet.locator('[data-action="close"]').click();
  return acted;
}

const uuidOf = (name) => gm.evaluate(`game.actors.getName("${name}").uuid`);
const noFight = () => arrange(gm, "for (const combat of game.combats.contents) await combat.delete();");

async function freshFight() {
  await noFight();
  await arrange(
    gm,
    "for (const each of game.scenes.active.tokens) if (each.hidden) await each.update({ hidden: false });",
  );
  await newFight(gm);
  await settled(gm);
}

sitDown({ ready: true, alone: true });
beforeEach(async () => {
  await gm.evaluate(equipPage);
  await embed(gm, await uuidOf(HEDDA), "Item", await fromPack(gm, "gear", "Torch", { quantity: 5 }));
  await arrange(gm, `await token("Orc 1").move({ x: 900, y: 600, action: "displace" });`);
});

story("a double click on any kind of button acts once", async () => {
  await part("on the tracker, before a fight, while declaring and in a turn", async () => {
    await freshFight();
    const acted = await walk("#combat .sf-next");
    await arrange(gm, "if (!game.combat.hasBegun) await api.start();");
    await settled(gm);
    acted.push(...(await walk("#combat :is(.sf-groups, .sf-next)")));
    await freshFight();
    await roundFor(gm, HEDDA);
    await target(gm, "Orc 1");
    await settled(gm);
    acted.push(...(await walk("#combat :is(.sf-turn-actions, .sf-next)")), ...(await walk("#combat")));
    expect(acted).toEqual(
      expect.arrayContaining([
        "send declare",
        "send initiative",
        "send attack",
        "send draw",
        "nextRound",
        "previousTurn",
      ]),
    );
  });

  await part("on a prompt with a second enemy waiting", async () => {
    await freshFight();
    await arrange(gm, `await token("Orc 2").move({ x: 900, y: 700, action: "displace" });`);
    await roundFor(gm, HEDDA);
    await arrange(gm, `await token("${HEDDA}").move({ x: 500, y: 600 });`);
    await gm.locator("#speed-factor-reaction").waitFor();
    expect(await walk("#speed-factor-reaction")).toContain("reactAttack");
  });

  await part("on the sheets of characters and monsters, and the windows that they open", async () => {
    await noFight();
    await arrange(gm, `await api.damage({ who: token("${HEDDA}").uuid, formula: "5" });`);
    await target(gm, HEDDA);
    const acted = await walkSheet(await uuidOf(HEDDA));
    await target(gm, "Orc 3");
    for (const name of [OSWIN, "Wolf"]) acted.push(...(await walkSheet(await uuidOf(name))));
    expect(acted).toEqual(expect.arrayContaining(["cast", "use", "toggleLight", "check", "toggleCondition"]));
  });

  await part("on the party's sheet", async () => {
    await noFight();
    const party = await newParty(gm);
    for (const name of ["Torch", "Backpack"]) await embed(gm, party, "Item", await fromPack(gm, "gear", name));
    expect(await walkSheet(party)).toEqual(
      expect.arrayContaining(["passTurn", "removeMember", "takeFromStash", "discard", "groupCheck"]),
    );
  });

  await part("on cards, a token's buttons and the directory's", async () => {
    await freshFight();
    await roundFor(gm, HEDDA);
    await arrange(gm, `canvas.tokens.hud.bind(token("${HEDDA}").object);`);
    await gm.locator("#token-hud .sf-withdraw").waitFor();
    const acted = await walk('#token-hud button[class*="sf-"]');
    await arrange(
      gm,
      `await api.askForCheck({ who: [token("${HEDDA}").uuid], check: { kind: "save", save: "spell" } });
    await api.damage({ who: token("Orc 4").uuid, formula: "50" });`,
    );
    await noFight();
    await settled(gm);
    acted.push(...(await walk("#chat .sf-card")));
    await gm.click('#drawer [data-tab="actors"]');
    await walk('#actors button[class^="sf-"]');
    expect(acted).toEqual(expect.arrayContaining(["Withdraw", "undo", "check"]));
  });
});
