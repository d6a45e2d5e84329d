import assert from "node:assert/strict";
import { type Check, withDialog, openSheet } from "./fixtures.ts";

export const applicationChecks: Check[] = [
  {
    id: "form-values",
    async check({ gm }) {
      const values = await gm.evaluate(() => {
        const form = document.createElement("form");
        form.innerHTML = `<input type="number" name="blank"><input name="count" data-dtype="Number" value="3">
          <img data-edit="img" src="icons/svg/book.svg"><input type="checkbox" name="lone"><input name="off" value="x" disabled>
          <input type="checkbox" name="shared" value="a" checked><input type="checkbox" name="shared" value="b">
          <select name="many" multiple><option selected>a</option><option>b</option></select>`;
        return new foundry.applications.ux.FormDataExtended(form).object;
      });
      assert.deepEqual(values, {
        blank: null,
        count: 3,
        lone: false,
        shared: ["a", null],
        many: ["a"],
        img: "icons/svg/book.svg",
      });
    },
  },
  {
    id: "window-markup",
    check: ({ gm }) =>
      withDialog(gm, "<p>Body</p>", async () => {
        assert.equal(await gm.textContent("#assumed.application > .window-header .window-title"), "Assumed");
        assert.equal(await gm.textContent("#assumed > .window-content p"), "Body");
      }),
  },
  {
    id: "render-order",
    async check({ gm }) {
      const steps = await gm.evaluate(async () => {
        const steps: string[] = [];
        class Slow extends foundry.applications.api.ApplicationV2 {
          override async _renderHTML() {
            steps.push("begin");
            await new Promise((resolve) => setTimeout(resolve, 20));
          }
          override _replaceHTML() {
            steps.push("end");
          }
        }
        const app = new Slow();
        await app.render();
        await Promise.all([app.render({ force: true }), app.render({ force: true })]);
        await app.close();
        return steps;
      });
      assert.deepEqual(steps, ["begin", "end", "begin", "end"]);
    },
  },
  {
    id: "tab-markup",
    async check({ gm }) {
      const seen = await gm.evaluate(async () => {
        class Tabbed extends foundry.applications.api.ApplicationV2 {
          static override TABS = { main: { tabs: [{ id: "a" }, { id: "b" }], initial: "a" } };
          override _renderHTML({ tabs }: { tabs: Record<string, { id: string; cssClass: string }> }) {
            const marks = Object.values(tabs).map(
              (tab) => `data-group="main" data-tab="${tab.id}" class="${tab.cssClass}`,
            );
            const links = marks.map((mark) => `<a data-action="tab" ${mark}"></a>`).join("");
            return `<nav class="tabs">${links}</nav>${marks.map((mark) => `<div ${mark} tab"></div>`).join("")}`;
          }
          override _replaceHTML(markup: string, content: HTMLElement) {
            content.innerHTML = markup;
          }
        }
        const app = await new Tabbed().render({ force: true });
        const before = app.element.querySelector(".tab.active").dataset.tab;
        app.element.querySelector('a[data-tab="b"]').click();
        const seen = [before, app.element.querySelector(".tab.active").dataset.tab, app.tabGroups.main];
        await app.close();
        return seen;
      });
      assert.deepEqual(seen, ["a", "b", "b"]);
    },
  },
  {
    id: "part-state",
    async check({ gm }) {
      const { sheet, id } = await openSheet(gm, gm);
      await gm.focus(`${sheet} input[name="name"]`);
      await gm.evaluate(async (id) => void (await game.actors.get(id).sheet.render()), id);
      assert.equal(await gm.evaluate(() => document.activeElement?.getAttribute("name")), "name");
    },
  },
  {
    id: "read-only-sheet",
    async check({ gm, player }) {
      const { sheet } = await openSheet(gm, player);
      assert.ok(await player.isDisabled(`${sheet} input[name="name"]`));
      // The system's sheets enable the buttons marked data-reads again.
      const controls = `${sheet} .window-content :is(input, select, button):not([data-reads])`;
      assert.equal(await player.locator(`${controls}:enabled`).count(), 0);
    },
  },
  {
    id: "edit-image",
    async check({ gm }) {
      const { sheet } = await openSheet(gm, gm);
      const before = await gm.evaluate(() => [...foundry.applications.instances.keys()]);
      await gm.click(`${sheet} img[data-action="editImage"]`);
      const picker = await gm.waitForFunction(
        (ids) => [...foundry.applications.instances.values()].find((app) => !ids.includes(app.id)),
        before,
      );
      await picker.evaluate(async (app) => void (await app.close()));
    },
  },
  {
    id: "sheet-drag",
    async check({ gm }) {
      const { id } = await openSheet(gm, gm);
      const { carried, uuid } = await gm.evaluate(async (id) => {
        const { sheet, items } = game.actors.get(id);
        const [item] = items;
        const markup = `<div id="assumed" class="draggable" data-item-id="${item.id}"></div>`;
        sheet.window.content.insertAdjacentHTML("beforeend", markup);
        await sheet.render();
        const dataTransfer = new DataTransfer();
        document.getElementById("assumed").dispatchEvent(new DragEvent("dragstart", { dataTransfer, bubbles: true }));
        return { carried: JSON.parse(dataTransfer.getData("text/plain")), uuid: item.uuid };
      }, id);
      assert.deepEqual(carried, { type: "Item", uuid });
    },
  },
  {
    id: "dialog-content",
    async check({ gm }) {
      await withDialog(gm, '<p onclick="void 0">Body</p>', async () => {
        assert.equal(await gm.getAttribute("#assumed p", "onclick"), null);
      });
      const shownItself = await gm.evaluate(async () => {
        const content = document.createElement("div");
        const child = content.appendChild(document.createElement("p"));
        const dialog = new foundry.applications.api.DialogV2({ content, buttons: [{ action: "ok", label: "OK" }] });
        const shown = (await dialog.render({ force: true })).element.contains(child);
        await dialog.close();
        return shown;
      });
      assert.equal(shownItself, false);
    },
  },
];
