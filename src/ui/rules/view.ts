import {
  choicesFor,
  HOUSE_RULES,
  OPTION_TOPICS,
  rangeOf,
  type Option,
  type RuleOptions,
} from "../../rules/core/options.ts";
import { clashesIn, presetOf, PRESETS } from "../../rules/core/presets.ts";
import { say } from "../common/format.ts";

function choiceName(key: Option, choice: RuleOptions[Option]): string {
  if (typeof choice === "number") return String(choice);
  return say(typeof choice === "boolean" ? `Rules.${choice ? "on" : "off"}` : `Setting.${key}.${choice}`);
}

function optionView(key: Option, section: string, draft: RuleOptions): object {
  const value = draft[key];
  const range = rangeOf(key);
  const choices = range ? [] : (choicesFor(key) as RuleOptions[Option][]);
  const initial = choiceName(key, HOUSE_RULES[key]);
  return {
    key,
    value,
    range,
    name: say(`Setting.${key}.name`),
    hint: say(`Setting.${key}.hint`),
    choices: choices.map((each) => ({ value: String(each), label: choiceName(key, each), selected: each === value })),
    origin: section ? say("Rules.fromSupplement", { initial, section }) : say("Rules.fromUs", { initial }),
    departs: value !== HOUSE_RULES[key],
    clashes: clashesIn(draft).flatMap(({ reason, options }) => (options.includes(key) ? say(`Clash.${reason}`) : [])),
  };
}

export function rulesView(draft: RuleOptions): object {
  const chosen = presetOf(draft);
  return {
    presets: Object.keys(PRESETS).map((id) => ({
      id,
      name: say(`Preset.${id}.name`),
      hint: say(`Preset.${id}.hint`),
      chosen: id === chosen,
    })),
    mixed: chosen === null,
    topics: Object.entries(OPTION_TOPICS).map(([topic, options]) => ({
      name: say(`Rules.Topic.${topic}`),
      options: Object.entries(options).map(([key, section]) => optionView(key as Option, section, draft)),
    })),
  };
}
