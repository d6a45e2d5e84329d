import type { Steps } from "../../importer/common/steps.ts";
import type { Armory } from "../../importer/items.ts";
import { MOST_FILE_BYTES, readInSteps, type ReadResult } from "../../importer/read.ts";
import { openSheet } from "../common/core-sheet.ts";
import { isTag } from "../common/dom.ts";
import { errorText, say } from "../common/format.ts";
import { TEMPLATES, Window } from "../common/window.ts";
import { createMonsters, loadArmory } from "./create.ts";
import { creaturePreview } from "./preview.ts";
import { SourceBox } from "./source-box.ts";

const PAGE = 25;
const TYPING_PAUSE_MS = 200;
/** How long reading may hold up the page at a stretch. */
const STRETCH_MS = 25;

/** Null if there is more to read. */
function readForAStretch(steps: Steps<ReadResult>): ReadResult | null {
  const until = performance.now() + STRETCH_MS;
  while (performance.now() < until) {
    const { done, value } = steps.next();
    if (done) return value;
  }
  return null;
}

/** Previews whatever is pasted, and creates nothing until it is confirmed. */
class Importer extends Window {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["speed-factor", "sf-importer"],
    window: { title: "SF.Importer.title", resizable: true },
    position: { width: 940, height: 640 },
    form: {
      handler(this: Importer): Promise<void> {
        return this.create();
      },
    },
    actions: {
      chooseFile(this: Importer): void {
        this.element.querySelector<HTMLElement>('[type="file"]')?.click();
      },
      clear(this: Importer): Promise<void> {
        return this.replaceText("");
      },
      showMore(this: Importer): Promise<void> {
        this.#shown += PAGE;
        return this.redraw("preview");
      },
    },
  };

  // Only the last two are ever drawn again, so that typing is not disturbed.
  static override PARTS = {
    source: { template: `${TEMPLATES}/importer/source.hbs` },
    preview: { template: `${TEMPLATES}/importer/preview.hbs`, scrollable: [""] },
    footer: { template: `${TEMPLATES}/importer/footer.hbs` },
  };

  #box: SourceBox | undefined;
  #text = "";
  /** The reading under way, which a later one replaces. */
  #steps: Steps<ReadResult> | undefined;
  #reading: ReadResult = { creatures: [], error: "empty" };
  #leftOut = new Set<number>();
  #shown = PAGE;
  #failure = "";
  #creating = false;
  #timer: number | undefined;

  constructor(private readonly armory: Armory) {
    super();
  }

  async open(): Promise<void> {
    await this.render({ force: true });
    this.element.addEventListener("input", ({ target }) => {
      this.onInput(target as HTMLInputElement);
    });
    // Enter in a name would otherwise submit the form.
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && isTag(event.target, "input")) event.preventDefault();
    });
    this.#box = new SourceBox(this.element, () => void this.read());
  }

  protected override _prepareContext(): Promise<object> {
    const { creatures, error, line = "" } = this.#reading;
    const count = creatures.length - this.#leftOut.size;
    const unseen = creatures.length - this.#shown;
    return Promise.resolve({
      waiting: error === "empty" ? say(this.#steps ? "Importer.reading" : "Importer.waiting") : "",
      error: error && error !== "empty" ? say(`Importer.Error.${error}`, { line }) : "",
      creatures: creatures.slice(0, this.#shown).map((block, index) => ({
        ...creaturePreview(block, this.armory),
        included: !this.#leftOut.has(index),
      })),
      more: unseen > 0 ? say("Importer.more", { count: unseen }) : "",
      found: creatures.length > 1 ? say("Importer.found", { count: creatures.length }) : "",
      failure: this.#failure,
      ready: count > 0,
      button: count > 1 ? say("Importer.create", { count }) : say("Importer.createOne"),
    });
  }

  private async replaceText(text: string): Promise<void> {
    if (!this.rendered || !this.#box) return;
    this.#box.text = text;
    await this.read();
  }

  private async redraw(...parts: string[]): Promise<void> {
    const options = { force: false, parts };
    await this.render(options);
  }

  private onInput(input: HTMLInputElement): void {
    const index = Number(input.closest<HTMLElement>("[data-index]")?.dataset.index);
    const block = this.#reading.creatures[index];
    if (input.type === "file") this.load(input);
    else if (block && input.type === "text") block.name = input.value.trim() || null;
    else if (block) {
      if (input.checked) this.#leftOut.delete(index);
      else this.#leftOut.add(index);
      void this.redraw("footer");
    } else {
      window.clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => void (this.rendered && this.read()), TYPING_PAUSE_MS);
    }
  }

  private load(input: HTMLInputElement): void {
    const file = input.files?.[0];
    input.value = "";
    if (!file) return;
    if (file.size > MOST_FILE_BYTES) {
      void this.fail(say("Importer.Error.tooLong"));
      return;
    }
    const reader = new FileReader();
    reader.addEventListener("error", () => void this.fail(say("Importer.fileUnread")));
    reader.addEventListener("load", () => void this.replaceText(reader.result as string));
    reader.readAsText(file);
  }

  private async read(): Promise<void> {
    window.clearTimeout(this.#timer);
    this.#text = this.#box?.text ?? "";
    this.#reading = { creatures: [], error: "empty" };
    this.#leftOut.clear();
    [this.#shown, this.#failure] = [PAGE, ""];
    const steps = (this.#steps = readInSteps(this.#text));
    let reading = readForAStretch(steps);
    // A long text takes seconds. Meanwhile the old preview goes, and the page still answers.
    if (!reading) await this.redraw("preview", "footer");
    for (; !reading; reading = readForAStretch(steps)) {
      await new Promise((resolve) => window.setTimeout(resolve));
      if (steps !== this.#steps || !this.rendered) return;
    }
    [this.#reading, this.#steps] = [reading, undefined];
    await this.redraw("preview", "footer");
  }

  private async fail(reason: string): Promise<void> {
    this.#failure = reason;
    await this.redraw("footer");
  }

  private async create(): Promise<void> {
    // What is created must be what was previewed.
    if (this.#box?.text !== this.#text) return this.read();
    const chosen = this.#reading.creatures.filter((_, index) => !this.#leftOut.has(index));
    if (this.#creating || chosen.length === 0) return;
    this.#creating = true;
    let actors: Actor.Implementation[];
    try {
      actors = await createMonsters(chosen, this.armory);
    } catch (error) {
      this.#creating = false;
      return this.fail(say("Importer.failed", { reason: errorText(error) }));
    }
    ui.notifications.info(say("Importer.created", { count: actors.length }));
    await this.close();
    if (actors.length === 1) await openSheet(actors[0]);
  }
}

export async function openImporter(): Promise<void> {
  await new Importer(await loadArmory()).open();
}
