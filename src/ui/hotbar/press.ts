import { showRefusal } from "../../commands/result.ts";
import { creatureOf } from "../../documents/creatures.ts";
import { isButton, itemFor, type Button } from "../../rules/commands/hotbar-button.ts";
import { refusal } from "../../rules/core/refusal.ts";
import * as controls from "../controls/controls.ts";
import { performers, solePerformer } from "./performer.ts";

const USES = { spell: controls.cast, weapon: controls.attack, power: controls.use };

async function pressFor(click: Event, actor: Actor.Implementation, button: Button): Promise<void> {
  if (button.type === "check") await controls.check(click, actor, button.check);
  else if (button.type === "turnUndead") await controls.turnUndead(click, actor);
  else if (!("name" in button)) await controls.attack(click, actor, button.type);
  else {
    const actorData = actor.toRules();
    const item = actorData && itemFor(actorData, button);
    const reason = button.type === "spell" ? "notPrepared" : "hasNoSuch";
    if (item) await USES[button.type](click, actor, item.id);
    else showRefusal(refusal(reason, { who: actor.name, name: button.name }));
  }
}

/** Does what the same button on the sheet would. Users write macros too, so the argument is checked. */
export async function press(button: Button): Promise<void> {
  if (!isButton(button)) {
    showRefusal(refusal("badButton"));
    return;
  }
  // A macro is not told which keys were held, so this is a plain click.
  const click = new Event("click");
  const several = performers();
  if (button.type === "check" && several.length > 1) {
    await controls.run(click, { command: "check", who: several.map(creatureOf), check: button.check });
    return;
  }
  const actor = solePerformer();
  if (actor) await pressFor(click, actor, button);
}
