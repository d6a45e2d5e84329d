/**
 * Logging in. The selectors are those of public test suites for Foundry 14, foundryvtt-dcc/dcc's among them
 * (browser-tests/e2e/fixtures.js), which meet a list named userid or userId, or else a box for the name.
 */
import type { Browser, ConsoleMessage, Locator, Page } from "playwright-core";
import { Problem } from "../errors.ts";

export interface Login {
  name: string;
  password?: string;
}

const VIEWPORT = { width: 1440, height: 900 };
const LOAD_MS = 90_000;
const ERROR_NOTICE = "#notifications .notification.error";

export async function untilReady(page: Page): Promise<void> {
  await page.waitForFunction("globalThis.game?.ready === true", undefined, { timeout: LOAD_MS });
}

async function chooseUser(users: Locator, name: string): Promise<void> {
  const seats = await users
    .locator("option")
    .evaluateAll((options: HTMLOptionElement[]) => options.map(({ label, disabled }) => ({ label, disabled })));
  const seat = seats.find(({ label }) => label === name);
  if (!seat) throw new Problem(`The world has no user named ${name}. Set FOUNDRY_GM and FOUNDRY_PLAYER.`);
  if (seat.disabled) throw new Problem(`${name} is already logged in. Close that tab.`);
  await users.selectOption({ label: name });
}

async function fillIn(page: Page, url: string, { name, password }: Login): Promise<void> {
  await page.goto(`${url}/join`).catch(() => {
    throw new Problem(`Nothing answered at ${url}. Start Foundry and launch a Speed Factor world.`);
  });
  const [users, box] = [page.locator('select[name="userid" i]'), page.locator('input[name="username"]')];
  await users
    .or(box)
    .first()
    .waitFor()
    .catch(() => {
      throw new Problem(`${url}/join does not ask for a user. Launch a Speed Factor world.`);
    });
  if (await users.count()) await chooseUser(users, name);
  else await box.fill(name);
  if (!password) return;
  const secret = page.locator('input[name="password"]');
  // Playwright's own error would repeat what was to be typed.
  await secret.fill(password).catch(() => {
    throw new Problem(`${url}/join does not ask for a password.`);
  });
}

/** Presses Join, and returns the reason if the page gives one for staying where it is. */
async function enter(page: Page): Promise<string> {
  const standing = await page.locator(ERROR_NOTICE).allInnerTexts();
  await page.locator('button[name="join"]').click();
  const answer = await page.waitForFunction(
    ({ selector, standing }) => {
      if (!location.pathname.endsWith("/join")) return { reason: "" };
      const notices = [...document.querySelectorAll<HTMLElement>(selector)].map(({ innerText }) => innerText);
      const reason = notices.find((notice) => !standing.includes(notice));
      return reason && { reason };
    },
    { selector: ERROR_NOTICE, standing },
    { timeout: LOAD_MS },
  );
  return answer.evaluate((outcome) => (outcome ? outcome.reason : ""));
}

/** A deprecated call still works, but the system is meant to make none. */
function isFault(message: ConsoleMessage): boolean {
  if (message.type() === "warning") return message.text().includes("Deprecated since Version");
  return message.type() === "error" && !message.location().url.endsWith("/favicon.ico");
}

/** Logs a user in, in a browser context of their own, and adds the errors of all its tabs to `errors` from then on. */
export async function join(browser: Browser, url: string, login: Login, errors: string[]): Promise<Page> {
  const context = await browser.newContext({ viewport: VIEWPORT });
  context.on("weberror", (event) => errors.push(`${login.name}: ${event.error().message}`));
  context.on("console", (message) => {
    if (isFault(message)) errors.push(`${login.name}: ${message.text()} (${message.location().url})`);
  });
  // tsx wraps named functions in this helper, which is not sent to the page along with them.
  await context.addInitScript("globalThis.__name = (target) => target;");
  const page = await context.newPage();
  await fillIn(page, url, login);
  const shutOut = (why: string): Problem => new Problem(`${login.name} did not get into the world. ${why}`);
  const refusal = await enter(page).catch(() => "Is the password right?");
  if (refusal) throw shutOut(refusal);
  await untilReady(page).catch(() => {
    throw shutOut(errors[0] ?? "It never finished loading.");
  });
  return page;
}

/** Another tab of the same user, which needs no login. The first may have been closed. */
export async function anotherTab(first: Page): Promise<Page> {
  const page = await first.context().newPage();
  await page.goto(first.url());
  await untilReady(page);
  return page;
}
