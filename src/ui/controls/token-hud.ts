import { timesNow } from "../../data/play-clock.ts";
import { combatOf } from "../../documents/creatures.ts";
import { readState } from "../../documents/game-view.ts";
import { lightOf } from "../../rules/resolve/light/flames.ts";
import { freeAttackOf } from "../../rules/resolve/movement/leaving-reach.ts";
import { say } from "../common/format.ts";
import { run } from "./controls.ts";
import { lightView } from "./light.ts";

interface Hud {
  document: TokenDocument | undefined;
  render(): unknown;
}

export function addHudButton(
  hud: HTMLElement,
  name: string,
  glyph: string,
  label: string,
  act: (event: Event) => unknown,
): void {
  const [button, icon] = [document.createElement("button"), document.createElement("i")];
  icon.className = `fa-solid ${glyph}`;
  Object.assign(button, { type: "button", className: `control-icon ${name}`, ariaLabel: label });
  button.dataset.tooltipText = label;
  button.append(icon);
  button.addEventListener("click", act);
  hud.querySelector(".col.left")?.append(button);
}

/** Puts Withdraw one click away on the token of any combatant, and its light on that of anyone who has one. */
export function addTokenButtons(hud: Hud, element: HTMLElement): void {
  const token = hud.document;
  if (!token) return;
  const who = token.uuid;
  const combat = combatOf([who]);
  const options = combat && readState(combat).options;
  if (options && freeAttackOf(options)) {
    addHudButton(
      element,
      "sf-withdraw",
      "fa-person-walking-arrow-right",
      say(`Leaving.${options.leaving}.name`),
      (event) => run(event, { command: "act", action: "withdraw", who }),
    );
  }
  const actorData = token.actor?.toRules();
  const light = actorData && lightOf(actorData, timesNow());
  if (!light) return;
  const { lit, action, left } = lightView(light);
  const label = say("Light.withTime", { action, left });
  addHudButton(element, `sf-flame${lit ? " active" : ""}`, "fa-fire-flame-curved", label, async (event) => {
    await run(event, { command: lit ? "putOut" : "light", who });
    hud.render();
  });
}
