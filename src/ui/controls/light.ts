import { perform } from "../../commands/perform.ts";
import { optionsInForce } from "../../data/options.ts";
import { timesNow } from "../../data/play-clock.ts";
import { creatureOf } from "../../documents/creatures.ts";
import type { Item } from "../../rules/model/schema/items.ts";
import { isLight, isLit, lightIn, type Light } from "../../rules/resolve/light/flames.ts";
import { MOST_MINUTES } from "../../rules/resolve/light/lighting.ts";
import { say } from "../common/format.ts";
import { openForm } from "../dialogs/form-dialog.ts";
import { run } from "./controls.ts";

interface LightView {
  id: string;
  name: string;
  lit: boolean;
  low: boolean;
  /** What a click does. */
  action: string;
  left: string;
  percent: number;
  /** Blank for a user who may not correct the time, and for a light that has none. */
  correction: string;
}

export function timeText(seconds: number): string {
  if (seconds === Infinity) return say("Light.endless");
  const all = Math.ceil(seconds / 60);
  const [hours, minutes] = [Math.floor(all / 60), all % 60];
  return say(`Light.${all === 0 ? "empty" : all <= 90 ? "minutes" : minutes === 0 ? "hours" : "hoursAndMinutes"}`, {
    all,
    hours,
    minutes,
  });
}

export function lightView({ item: { id, name }, lit, left, full, low }: Light): LightView {
  const endless = left === Infinity;
  return {
    id,
    name,
    lit,
    low: lit && low,
    action: say(lit ? "Light.putOut" : "Light.light", { name }),
    left: timeText(left),
    percent: endless ? 100 : Math.min(Math.round((left / full) * 100), 100),
    correction: game.user.isGM && !endless ? say("Light.correct", { name }) : "",
  };
}

function lightOfItem(item: Item | null | undefined): Light | null {
  return item && isLight(item) ? lightIn({ options: optionsInForce() }, item, timesNow()) : null;
}

/** For an item's row on a sheet. */
export function lightButton(item: Item): LightView | null {
  const light = lightOfItem(item);
  return light && light.item.quantity > 0 ? lightView(light) : null;
}

export async function toggleLight(event: Event, actor: Actor.Implementation, id: string): Promise<void> {
  const item = actor.items.get(id)?.toRules() ?? undefined;
  if (!isLight(item)) return;
  await run(event, { command: isLit(item) ? "putOut" : "light", who: creatureOf(actor), item: id });
}

export async function correctLight(actor: Actor.Implementation, item: string): Promise<void> {
  const light = lightOfItem(actor.items.get(item)?.toRules());
  if (!light) return;
  const number = { value: Math.ceil(light.left / 60), min: 0, max: MOST_MINUTES };
  await openForm({
    title: "light",
    intro: say("Sheet.labelOf", { name: actor.name, label: light.item.name }),
    fields: [{ name: "minutes", label: say("Light.minutesLeft"), hint: say("Light.minutesHint"), number }],
    button: say("Light.set"),
    submit: (answers) =>
      perform({ command: "setLight", who: creatureOf(actor), item, minutes: answers.number("minutes") ?? NaN }),
  });
}
