import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launchChromium } from "../chromium.ts";
import { join } from "./join.ts";

// The practice table has no passwords, so this is a join screen of the kinds that public test suites describe.

const PASSWORD = `it's "open" & sésame`;
const USER_FIELDS = {
  list: '<select name="userId"><option></option><option>Ann</option><option disabled>Bo</option></select>',
  box: '<input name="username">',
};

const joinScreen = (userField) => `<meta charset="utf-8">
  <ol id="notifications"><li class="notification error">A standing complaint</li></ol>
  <form>${userField}<input type="password" name="password"><button name="join">Join</button></form>
  <script>
    document.forms[0].onsubmit = (event) => {
      event.preventDefault();
      const [user, password] = new FormData(event.target).values();
      if (user === "Ann" && password === ${JSON.stringify(PASSWORD)}) location.href = "game";
      else notifications.insertAdjacentHTML("beforeend", '<li class="notification error">Wrong password</li>');
    };
  </script>`;

let server, browser;
beforeAll(async () => {
  server = createServer(({ url }, response) => {
    const [, kind, page] = url.split("/");
    response.setHeader("content-type", "text/html");
    response.end(page === "join" ? joinScreen(USER_FIELDS[kind]) : "<script>game = { ready: true }</script>");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  browser = await launchChromium();
});
afterAll(async () => {
  await browser.close();
  server.close();
});

const logIn = (kind, login) => join(browser, `http://127.0.0.1:${server.address().port}/${kind}`, login, []);

test.each(Object.keys(USER_FIELDS))("a password lets a user in by the %s", async (kind) => {
  expect((await logIn(kind, { name: "Ann", password: PASSWORD })).url()).toMatch(/\/game$/);
});

test.each(["guess", undefined])("the password %s is refused in the page's own words", async (password) => {
  await expect(logIn("list", { name: "Ann", password })).rejects.toThrow(
    /^Ann did not get into the world. Wrong password$/,
  );
});

test("a user who is logged in elsewhere is named", async () => {
  await expect(logIn("list", { name: "Bo" })).rejects.toThrow("Bo is already logged in");
});
