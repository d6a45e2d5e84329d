import { perform } from "../../commands/perform.ts";
import { refusalText, type Result } from "../../commands/result.ts";
import type { Spell } from "../../rules/model/schema/items.ts";
import type { Wanted } from "../../rules/model/schema/spellcasting.ts";
import { overriding } from "../controls/controls.ts";
import type { Page } from "../spell-views/memory.ts";
import type { MemorizePlan } from "../spell-views/plan.ts";
import type { ActorWindow } from "./actor-window.ts";
import { memorize } from "./study.ts";

/** What the buttons see of the memorization window. */
export interface MemoryContext extends ActorWindow {
  readonly who: string;
  /** Null until the user has changed anything. */
  chosen: Wanted[] | null;
  page: Page | null;
  message: string;
  /** While a command is under way. */
  readonly busy: boolean;
  readonly typed: Record<"search" | "loadout", string>;
  plan(): MemorizePlan | null;
  /** Waits for a command, and keeps the reason if it is refused. */
  send(command: Promise<Result>): Promise<boolean>;
}

type Handler = (context: MemoryContext, plan: MemorizePlan, value: string, event: Event) => unknown;

/** Every button works on a fresh plan, says what it acts on in `data-value`, and is followed by a redraw. */
function action(handler: Handler): (this: MemoryContext, event: Event, target: HTMLElement) => Promise<void> {
  return async function (event, target) {
    const plan = this.plan();
    if (!plan || this.busy) return;
    this.message = "";
    await handler(this, plan, target.dataset.value ?? "", event);
    await this.render();
  };
}

function withSpell(
  handler: (context: MemoryContext, plan: MemorizePlan, spell: Spell, event: Event) => unknown,
): Handler {
  return (context, plan, key, event) => {
    const spell = plan.catalog.get(key);
    return spell && handler(context, plan, spell, event);
  };
}

const learn = withSpell((context, _plan, spell, event) =>
  context.send(perform({ command: "learnSpell", who: context.who, spell, ...overriding(event) })),
);

const discard: Handler = (context, _plan, name) =>
  context.send(perform({ command: "deleteLoadout", who: context.who, name }));

const choose = withSpell((context, plan, spell, event) => {
  const why = overriding(event).override ? null : plan.allotment.whyNot(spell);
  if (spell.level === 0 && plan.count(spell) > 0) context.chosen = plan.withOneLess(spell);
  else if (why) context.message = refusalText(why);
  else context.chosen = plan.withOneMore(spell);
});

export const MEMORY_ACTIONS = {
  choose: action(choose),
  forget: action(withSpell((context, plan, spell) => (context.chosen = plan.withOneLess(spell)))),
  clear: action((context) => (context.chosen = [])),
  turnTo: action((context, _plan, page) => {
    context.page = page as Page;
    context.element.querySelector(".sf-choices")?.scrollTo(0, 0);
  }),
  yesterday: action((context, { character }) => (context.chosen = character.lastMemorized)),
  load: action((context, { character }, name) => {
    context.chosen = character.loadouts.find((loadout) => loadout.name === name)?.spells ?? context.chosen;
  }),
  save: action(async (context, { wanted: spells }) => {
    const { who, typed } = context;
    if (await context.send(perform({ command: "saveLoadout", who, name: typed.loadout, spells }))) typed.loadout = "";
  }),
  discard: action(discard),
  learn: action(learn),
  memorize: action(async (context, { wanted, copies }, _value, event) => {
    if (await context.send(memorize(event, context.actor, wanted, copies))) await context.close();
  }),
};
