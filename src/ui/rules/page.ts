import { refusalText } from "../../commands/result.ts";
import { optionsInForce } from "../../data/options.ts";
import { ruleOptions, saveSetting, SYSTEM_ID } from "../../data/settings.ts";
import { equal } from "../../rules/core/changes.ts";
import {
  choicesFor,
  HOUSE_RULES,
  isChoiceOf,
  pickOptions,
  rangeOf,
  withRules,
  type Option,
  type RuleOptions,
} from "../../rules/core/options.ts";
import { MOST_RULES_BYTES, readOptions, writeOptions } from "../../rules/core/options-file.ts";
import { clashesIn, PRESETS, type Preset } from "../../rules/core/presets.ts";
import { refusal } from "../../rules/core/refusal.ts";
import { Chooser, type Choices } from "../character/chooser.ts";
import { say } from "../common/format.ts";
import { TEMPLATES } from "../common/window.ts";
import { rulesView } from "./view.ts";

const awaitsRound = (): boolean => game.combats.some((combat) => !equal(optionsInForce(combat), ruleOptions()));

/** Nothing changes until it is saved. A player can read it. */
class RulesPage extends Chooser {
  static override DEFAULT_OPTIONS = {
    classes: ["sf-rules"],
    window: { title: "SF.Rules.title" },
    position: { width: 760, height: 720 },
  };

  static override PARTS = { page: { template: `${TEMPLATES}/rules/page.hbs`, scrollable: [".sf-options"] } };

  #draft = ruleOptions();
  #failure = "";

  protected override _prepareContext(): Promise<object> {
    const clashing = clashesIn(this.#draft).length > 0;
    const unsaved = !equal(this.#draft, ruleOptions());
    const fighting = game.combats.some(({ hasBegun }) => hasBegun);
    const status = unsaved ? (fighting ? "willWait" : "unsaved") : awaitsRound() ? "waiting" : null;
    return Promise.resolve({
      ...rulesView(this.#draft),
      isGM: game.user.isGM,
      failure: this.#failure || (clashing ? say("Rules.clashing") : ""),
      status: status && say(`Rules.${status}`),
      savable: unsaved && !clashing,
    });
  }

  protected choices(): Choices {
    this.#failure = "";
    return {
      preset: (preset) => (this.#draft = withRules(this.#draft, PRESETS[preset as Preset])),
      option: (key, text) => {
        this.#set(key as Option, text);
      },
      export: () => {
        download(writeOptions(this.#draft));
      },
      browse: () => this.#fileInput?.click(),
      import: () => this.#import(),
      save: () => this.#save(),
    };
  }

  get #fileInput(): HTMLInputElement | null {
    return this.element.querySelector('input[type="file"]');
  }

  #set(key: Option, text: string): void {
    const range = rangeOf(key);
    const value = range ? Number(text) : choicesFor(key).find((choice) => String(choice) === text);
    if (isChoiceOf(key, value)) this.#draft = { ...this.#draft, [key]: value };
    else this.#failure = say("Rules.outOfRange", { name: say(`Setting.${key}.name`), ...range });
  }

  async #import(): Promise<void> {
    const file = this.#fileInput?.files?.[0];
    if (!file) return;
    const tooLong = refusal("rulesTooLong", { most: MOST_RULES_BYTES / 1000 });
    const read = file.size > MOST_RULES_BYTES ? tooLong : readOptions(await file.text());
    if ("reason" in read) this.#failure = refusalText(read);
    else this.#draft = read;
  }

  async #save(): Promise<void> {
    const draft: RuleOptions = this.#draft;
    await saveSetting(
      "rules",
      pickOptions(draft, (key) => draft[key] !== HOUSE_RULES[key]),
    );
    ui.notifications.info(say(awaitsRound() ? "Rules.waiting" : "Rules.saved"));
    await this.close();
  }
}

function download(json: string): void {
  const href = `data:application/json,${encodeURIComponent(json)}`;
  Object.assign(document.createElement("a"), { href, download: "speed-factor-rules.json" }).click();
}

export function openRules(): Promise<void> {
  return new RulesPage().open("rules");
}

export function registerRulesPage(): void {
  game.settings.registerMenu(SYSTEM_ID, "rulesPage", {
    name: "SF.Rules.title",
    label: "SF.Rules.open",
    hint: "SF.Rules.hint",
    icon: "fa-solid fa-scale-balanced",
    type: RulesPage as never,
    restricted: false,
  });
}
