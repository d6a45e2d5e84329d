import { perform } from "../../commands/perform.ts";
import { refusalText, type Result } from "../../commands/result.ts";
import type { Spell } from "../../rules/model/schema/items.ts";
import type { Wanted } from "../../rules/model/schema/spellcasting.ts";
import { overriding } from "../controls.ts";
import type { ActorWindow } from "./actor-window.ts";
import type { Plan } from "./plan.ts";
import { memorize } from "./study.ts";
import type { Page } from "./views/memory.ts";

/** What the buttons see of the memorization window. */
export interface Desk extends ActorWindow {
  readonly who: string;
  /** Null until the user has changed anything. */
  chosen: Wanted[] | null;
  page: Page | null;
  message: string;
  /** While a command is under way. */
  readonly busy: boolean;
  readonly typed: Record<"search" | "loadout", string>;
  plan(): Plan | null;
  /** Waits for a command, and keeps the reason if it is refused. */
  send(command: Promise<Result>): Promise<boolean>;
}

type Deed = (desk: Desk, plan: Plan, value: string, event: Event) => unknown;

/** Every button works on a fresh plan, says what it acts on in `data-value`, and is followed by a redraw. */
function action(deed: Deed): (this: Desk, event: Event, target: HTMLElement) => Promise<void> {
  return async function (event, target) {
    const plan = this.plan();
    if (!plan || this.busy) return;
    this.message = "";
    await deed(this, plan, target.dataset.value ?? "", event);
    await this.render();
  };
}

function withSpell(deed: (desk: Desk, plan: Plan, spell: Spell, event: Event) => unknown): Deed {
  return (desk, plan, key, event) => {
    const spell = plan.catalog.get(key);
    return spell && deed(desk, plan, spell, event);
  };
}

const learn = withSpell((desk, _plan, spell, event) =>
  desk.send(perform({ command: "learnSpell", who: desk.who, spell, ...overriding(event) })),
);

const discard: Deed = (desk, _plan, name) => desk.send(perform({ command: "deleteLoadout", who: desk.who, name }));

const choose = withSpell((desk, plan, spell, event) => {
  const why = overriding(event).override ? null : plan.allotment.whyNot(spell);
  if (spell.level === 0 && plan.count(spell) > 0) desk.chosen = plan.withOneLess(spell);
  else if (why) desk.message = refusalText(why);
  else desk.chosen = plan.withOneMore(spell);
});

export const MEMORY_ACTIONS = {
  choose: action(choose),
  forget: action(withSpell((desk, plan, spell) => (desk.chosen = plan.withOneLess(spell)))),
  clear: action((desk) => (desk.chosen = [])),
  turnTo: action((desk, _plan, page) => {
    desk.page = page as Page;
    desk.element.querySelector(".sf-choices")?.scrollTo(0, 0);
  }),
  yesterday: action((desk, { character }) => (desk.chosen = character.lastMemorized)),
  load: action((desk, { character }, name) => {
    desk.chosen = character.loadouts.find((loadout) => loadout.name === name)?.spells ?? desk.chosen;
  }),
  save: action(async (desk, { wanted: spells }) => {
    const { who, typed } = desk;
    if (await desk.send(perform({ command: "saveLoadout", who, name: typed.loadout, spells }))) typed.loadout = "";
  }),
  discard: action(discard),
  learn: action(learn),
  memorize: action(async (desk, { wanted, copies }, _value, event) => {
    if (await desk.send(memorize(event, desk.actor, wanted, copies))) await desk.close();
  }),
};
