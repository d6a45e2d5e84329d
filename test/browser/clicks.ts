import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";

/** Runs in the page. A press of any button is one click, so a drag is one too, and so is a key that types nothing. */
function listen(): void {
  const heard: string[] = [];
  Object.assign(globalThis, { heard });
  const on = <Kind extends keyof WindowEventMap>(kind: Kind, hear: (event: WindowEventMap[Kind]) => unknown): void => {
    window.addEventListener(kind, hear, { capture: true });
  };
  on("pointerdown", ({ target }) => heard.push(`press ${(target as Element).textContent?.trim().slice(0, 30) ?? ""}`));
  on("keydown", ({ key, repeat, ctrlKey, metaKey, target }) => {
    const typed = key.length === 1 && !ctrlKey && !metaKey && (target as Element).matches("input, textarea");
    if (!typed && !repeat && !["Shift", "Control", "Alt", "Meta"].includes(key)) heard.push(`key ${key}`);
  });
  // The browser draws a drop-down list outside the page, which hears only of the outcome.
  on("change", ({ target }) => target instanceof HTMLSelectElement && heard.push("open a list", "choose from it"));
}

export interface Cost {
  task: string;
  budget: number;
  clicks: number;
}

/** Starts listening at these seats. The result gives what all of them heard while an action was done. */
export async function hearClicks(...pages: Page[]): Promise<(action: () => Promise<unknown>) => Promise<string[]>> {
  await Promise.all(pages.map((page) => page.evaluate(listen)));
  const drain = async () => (await Promise.all(pages.map((page) => page.evaluate<string[]>("heard.splice(0)")))).flat();
  return async (action) => {
    await drain();
    await action();
    return drain();
  };
}

/** The manual's table, whose rows begin with a task and end with its budget and its clicks. */
export async function publishedCosts(): Promise<Cost[]> {
  const manual = await readFile(new URL("../../docs/evening.md", import.meta.url), "utf8");
  return [...manual.matchAll(/^\| (.+?) +\|.*\| +(\d+) \| +(\d+) \|$/gm)].map(([, task = "", budget, clicks]) => ({
    task,
    budget: Number(budget),
    clicks: Number(clicks),
  }));
}
