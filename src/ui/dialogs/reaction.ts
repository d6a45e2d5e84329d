import { perform } from "../../commands/perform.ts";
import { actorOf } from "../../documents/creatures.ts";
import { readState } from "../../documents/game-view.ts";
import { TEMPLATES, Window } from "../common/window.ts";
import { promptView, type PromptView } from "./prompt.ts";

function answer(attack: boolean): (event: Event, button: HTMLElement) => Promise<unknown> {
  return (_event, { dataset: { who = "", weapon } }) => perform({ command: "react", who, attack, weapon });
}

/** The handlers of the prompt's buttons, which the tracker shows as well. */
export const REACTION_ACTIONS = { reactAttack: answer(true), reactDecline: answer(false) };

/** Only a view of the prompt that is stored in the fight. Closing it, or losing it to a reload, holds nothing up. */
class ReactionWindow extends Window {
  static override DEFAULT_OPTIONS = {
    id: "speed-factor-reaction",
    classes: ["speed-factor", "sf-dialog"],
    window: { title: "SF.Title.opportunity" },
    position: { width: 320, top: 80, left: 320 },
    actions: REACTION_ACTIONS,
  };

  static override PARTS = { prompt: { template: `${TEMPLATES}/tracker/prompt.hbs` } };

  prompt: PromptView | null = null;

  protected override _prepareContext(): Promise<object> {
    return Promise.resolve({ ...this.prompt });
  }
}

/** The players who own the reactor and are here; failing them, the GM, who can also answer from the tracker. */
function isMineToAnswer(reactor: string): boolean {
  const actor = actorOf(reactor);
  const players = game.users.filter(
    (user) => user.active && !user.isGM && Boolean(actor?.testUserPermission(user, "OWNER")),
  );
  return players.length > 0 ? players.some(({ isSelf }) => isSelf) : game.user.isGM;
}

let window: ReactionWindow | undefined;

export function showReactionPrompt(): void {
  const combat = game.combats.find(({ fight }) => fight.halt !== null && isMineToAnswer(fight.halt.reactors[0] ?? ""));
  if (!combat && !window?.prompt) return;
  window ??= new ReactionWindow();
  window.prompt = combat ? promptView(readState(combat)) : null;
  void (window.prompt ? window.render({ force: true }) : window.close({ animate: false }));
}
